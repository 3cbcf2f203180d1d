import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { range } from '../../../../engine/lists';
import { Becomes, Picture, PictureRow } from '../../../../game-kit/Picture';
import { Chip } from '../../../../ui/Chip';
import { NumberCard } from '../../../../ui/NumberCard';
import { ReplyCard } from '../deck/Cards';
import './pictures.css';

function Hand({ cards }: { readonly cards: number }): JSX.Element {
  return (
    <>
      {range(cards).map((at) => (
        <NumberCard key={at} value={null} width={30} />
      ))}
    </>
  );
}

function Said({ children }: { readonly children: string }): JSX.Element {
  return <q class="scruples-said">{children}</q>;
}

export function HandPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Five dilemmas`}>
        <Hand cards={5} />
      </PictureRow>
      <PictureRow caption={t`And one of these, in secret`}>
        <ReplyCard reply="yes" />
        <ReplyCard reply="no" />
        <ReplyCard reply="depends" />
      </PictureRow>
    </Picture>
  );
}

export function AskPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Ada holds No, and Ben never breaks a promise.`}>
        <ReplyCard reply="no" />
        <Said>{t`Ben, would you break a promise to win?`}</Said>
      </PictureRow>
    </Picture>
  );
}

export function GuessPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Ben’s answer is the one on her card.`}>
        <Said>{t`Never!`}</Said>
        <ReplyCard reply="no" />
      </PictureRow>
      <Becomes />
      <PictureRow caption={t`Ada has one dilemma fewer.`}>
        <Hand cards={4} />
      </PictureRow>
    </Picture>
  );
}

export function VotePicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Halo: it was the truth. Pitchfork: it was a lie.`}>
        <Chip face="halo" size={52} />
        <Chip face="pitchfork" size={52} />
        <Chip face="pitchfork" size={52} />
        <Chip face="pitchfork" size={52} />
      </PictureRow>
      <Becomes />
      <PictureRow caption={t`Ben loses the vote, and Ada hands him a dilemma.`}>
        <Hand cards={1} />
      </PictureRow>
    </Picture>
  );
}

export function FifthPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Once a match`}>
        <Said>{t`I plead the Fifth.`}</Said>
      </PictureRow>
      <Becomes />
      <PictureRow caption={t`Someone else must answer.`}>
        <Said>{t`Then you, Cleo. Would you?`}</Said>
      </PictureRow>
    </Picture>
  );
}
