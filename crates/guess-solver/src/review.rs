//! Separates skill from luck in a game that was played.

use guess_core::{Clue, Hint, PasswordGuessingGame};

use crate::{Advice, Candidates, Outlook, Solver};

/// The least change in the chance of winning that counts as luck.
const NOTABLE_CHANCE: f64 = 0.05;
/// The least change in the expected trials that counts as luck.
const NOTABLE_TRIALS: f64 = 0.1;

/// How a hint compared with the others that its guess might have earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Luck {
    /// Notably worse than the guess deserved.
    Unlucky,
    /// About what the guess deserved.
    Average,
    /// Notably better than the guess deserved.
    Lucky,
}

/// One trial of a game, judged by what the player could know at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReviewedGuess {
    /// The guess and its hint.
    pub clue: Clue,
    /// The optimal guess at that point.
    pub best: Advice,
    /// Where the guess stood to lead, over the passwords possible before it.
    pub before_hint: Outlook,
    /// What optimal play makes of the passwords that the hint left. It counts
    /// only the trials after this one.
    pub after_hint: Outlook,
}

impl ReviewedGuess {
    /// Whether the guess was as good as the optimal one.
    pub fn is_best(&self) -> bool {
        let (played, best) = (self.before_hint, self.best.outlook);
        played.cracked() == best.cracked()
            && (!best.is_sure() || played.total_trials() == best.total_trials())
    }

    /// The expected trials that the choice of guess added. It measures skill
    /// only if the guess kept the win [sure](Outlook::is_sure).
    pub fn trials_wasted(&self) -> f64 {
        self.before_hint.expected_trials() - self.best.outlook.expected_trials()
    }

    /// The expected trials that the hint saved, or cost if negative.
    pub fn trials_saved_by_luck(&self) -> f64 {
        self.before_hint.expected_trials() - (1.0 + self.after_hint.expected_trials())
    }

    /// Whether the hint moved the chance of winning by 5 points or, failing
    /// that, the expected trials by 0.1.
    pub fn luck(&self) -> Luck {
        let chance = (self.after_hint.chance() - self.before_hint.chance()) / NOTABLE_CHANCE;
        let trials = self.trials_saved_by_luck() / NOTABLE_TRIALS;
        match [chance, trials].into_iter().find(|gain| gain.abs() >= 1.0) {
            Some(gain) if gain > 0.0 => Luck::Lucky,
            Some(_) => Luck::Unlucky,
            None => Luck::Average,
        }
    }
}

impl Solver {
    /// Judges each guess of `game`, finished or not, oldest first.
    pub fn review(&mut self, game: &PasswordGuessingGame) -> Vec<ReviewedGuess> {
        let trials = (1..=PasswordGuessingGame::TRIALS).rev();
        let mut candidates = Candidates::all();
        let mut next_best = self.advise(&candidates, PasswordGuessingGame::TRIALS);
        // Nothing here is `None`: a game's clues fit its password and its trials.
        let review = |(&clue, trials): (&Clue, usize)| {
            let best = next_best?;
            let before_hint = self.evaluate(&candidates, trials, clue.guess)?;
            candidates = candidates.narrowed(clue)?;
            next_best = self.advise(&candidates, trials - 1);
            let after_hint = match next_best {
                _ if clue.hint == Hint::CRACKED => Outlook::won(),
                Some(advice) => advice.outlook,
                None => Outlook::lost(candidates.passwords().len()),
            };
            Some(ReviewedGuess {
                clue,
                best,
                before_hint,
                after_hint,
            })
        };
        game.clues().iter().zip(trials).map_while(review).collect()
    }
}
