import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Becomes, Picture, PictureRow, Raised } from '../../../../game-kit/Picture';
import { Die } from '../../../../ui/Die';
import { NumberCard } from '../../../../ui/NumberCard';

function Cards({ values }: { readonly values: readonly (number | null)[] }): JSX.Element {
  return (
    <>
      {values.map((value, at) => (
        <NumberCard key={at} value={value} width={34} />
      ))}
    </>
  );
}

export function PointsPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Ada’s hand`}>
        <Cards values={[1, 4]} />
        <Raised>
          <Cards values={[8, 9, 10]} />
        </Raised>
        <Cards values={[15, 20]} />
      </PictureRow>
      <Becomes />
      <PictureRow caption={t`In front of Ben: 27 points for him`}>
        <Cards values={[8, 9, 10]} />
      </PictureRow>
    </Picture>
  );
}

export function TurnPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Roll`}>
        <Die value={7} size={52} />
      </PictureRow>
      <Becomes />
      <PictureRow caption={t`Draw one card, lay what you can, and discard one`}>
        <Cards values={[null]} />
        <Cards values={[12]} />
      </PictureRow>
    </Picture>
  );
}

export function RollPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`A set of the roll`}>
        <Die value={7} size={52} />
        <Cards values={[7, 7, 7]} />
      </PictureRow>
      <PictureRow caption={t`A run that starts just after the roll`}>
        <Die value={7} size={52} />
        <Cards values={[8, 9, 10]} />
      </PictureRow>
      <PictureRow caption={t`Even numbers that end on the roll`}>
        <Die value={8} size={52} />
        <Cards values={[2, 4, 6, 8]} />
      </PictureRow>
    </Picture>
  );
}

export function LayOffPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`Ben has 27.`}>
        <Cards values={[8, 9, 10]} />
      </PictureRow>
      <Becomes />
      <PictureRow caption={t`You add two cards, and he has 50.`}>
        <Cards values={[8, 9, 10]} />
        <Raised>
          <Cards values={[11, 12]} />
        </Raised>
      </PictureRow>
    </Picture>
  );
}

export function InventPicture(): JSX.Element {
  return (
    <Picture>
      <PictureRow caption={t`“My birthday!”`}>
        <Die value={14} size={52} />
        <Cards values={[14, 2, 19]} />
      </PictureRow>
      <PictureRow caption={t`Pi needs no vote.`}>
        <Die value={3} size={52} />
        <Cards values={[3, 14, 15, 9]} />
      </PictureRow>
    </Picture>
  );
}
