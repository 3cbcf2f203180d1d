import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Becomes, Picture, PictureRow, Raised } from '../../../../game-kit/Picture';
import { PictureCard } from '../art/CardFace';

function Cards({ values }: { readonly values: readonly (number | null)[] }): JSX.Element {
  return (
    <>
      {values.map((value, at) => (
        <PictureCard key={at} value={value} width={42} />
      ))}
    </>
  );
}

export function CampsitePicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Look at your six cards once.`}>
        <Cards values={[2, 9, 9, 5, 12, 3]} />
      </PictureRow>
      <Becomes />
      <PictureRow caption={t`Five go face down. This campsite adds up to 40.`}>
        <Cards values={[null, null, null, 5, null, null]} />
      </PictureRow>
    </Picture>
  );
}

export function ExchangeOnePicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`You draw a 1, and remember a 12.`}>
        <Cards values={[null, null, null, 5]} />
        <Raised>
          <Cards values={[null]} />
        </Raised>
        <Cards values={[null]} />
      </PictureRow>
      <Becomes />
      <PictureRow caption={t`The 1 takes its place, and the 12 is discarded.`}>
        <Raised>
          <Cards values={[1]} />
        </Raised>
        <Cards values={[12]} />
      </PictureRow>
    </Picture>
  );
}

export function ExchangeSeveralPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`You draw a 4, and say that these two match.`}>
        <Cards values={[null]} />
        <Raised>
          <Cards values={[null, null]} />
        </Raised>
        <Cards values={[5, null, null]} />
      </PictureRow>
      <Becomes />
      <PictureRow caption={t`Both go, and the 4 comes in: one card fewer.`}>
        <Cards values={[null]} />
        <Raised>
          <Cards values={[null]} />
        </Raised>
        <Cards values={[5, null, null]} />
      </PictureRow>
    </Picture>
  );
}

export function ChallengePicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`They match: the challenger draws a card, and you lose an extra one.`}>
        <Raised>
          <Cards values={[9, 9]} />
        </Raised>
      </PictureRow>
      <PictureRow caption={t`A bluff: you keep both and the new card, and the challenger loses one.`}>
        <Raised>
          <Cards values={[9, 12]} />
        </Raised>
      </PictureRow>
    </Picture>
  );
}

export function ScreamPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Ada screams with 4. She is lowest, and scores 0.`}>
        <Raised>
          <Cards values={[1, 3]} />
        </Raised>
      </PictureRow>
      <PictureRow caption={t`Ben scores his 11. With less than 4, he would have made Ada score 14.`}>
        <Cards values={[2, 2, 7]} />
      </PictureRow>
    </Picture>
  );
}
