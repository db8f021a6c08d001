export type PracticeResult =
  | {
      mode: 'solve';
      /** Both null for a teacher's own data. */
      level: number | null;
      seed: string | null;
      correct: boolean;
      firstWrong: string | null;
      steps: { name: string; entry: string; verdict: string; slip: string | null }[];
      attempts: number;
      hints: number;
      /** Whether the answer to any step had been asked for. */
      revealed: boolean;
    }
  | { mode: 'guess'; seed: string; round: number; rounds: number; score: number; total: number };

export type Report = (result: PracticeResult) => void;
