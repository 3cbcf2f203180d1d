/**
 * Text that most links hold, which DEFLATE refers to in place of spelling it out. It is part of the format: links of
 * version 1 cannot be read if it changes.
 */
export const DICTIONARY = [
  '["id","name","key","relay","players"]["key",["["relay",["https://',
  '"stamps","writings","mergedInto","namesake","deleted","note","seen","value","date","location","ignored","twinOf"',
  '"kind","teams","team","cooperative","categories","categoryScores","forfeit","text","from","paid","ended-early"',
  '["scores","sums","screams","screamsHeld","challenges","bluffsCaught","challenged","caughtBluffing"]',
  '["predictions","challenges","fifths"]',
  '["dealt","patterns","biggest","invented","rolls","bigLosers"]["seat","to","pattern","cards"]',
  '["id","result","facts","edits"],["id","game","facts"]',
  '[["",[["format","night","groups","players","nights","titles","matches"]]],["format",[2]],["night",["202',
  '"]],["groups",[[1],["id","name"],["id","included"]],"01',
  '"]],["players",[["id","name","colour","archived"]],"01111',
  '"],["colour",[0,1,2,3,4,5]],["archived",[false],"0000"],["nights",[[0]]],["titles",[[0]]],["matches",[',
  '["id","result","edits"]],"01111"],["result",[["id","game","title","lowestWins","night","at","minutes","status",',
  '"digital","seats","starter","logLength","stamp","sources"]],"0000"],["game",["sheet","scream","scrummy","scruples"]',
  ',["title",["Scream!","Scrummy","Scruples"],["lowestWins",[true],"0000"],["at",[17',
  ']],["minutes",[]],["status",["played"],"0000"],["digital",[false],"0000"],["seats",[',
  '["player","score","place","winner"]],"01111"],["player",["p',
  '"],["score",[]],["place",[1,2,3,4],"],["winner",[true,false],"],["starter",[]],["logLength",[]],["stamp",["01',
  '"]],["sources",[[1],"],["edits",[["id","groups"]],"0000"],["included",[true],"0000"]]',
].join('');
