//! The first lesson: the ideas that plans are made of, each in a small plan to play out.

use connect4_core::Game;
use connect4_solver::{Idea, ProvenPlan};

use super::drill::{Drill, Flow};
use crate::connect4::Error;
use crate::{Console, Tone};

/// Explains each idea of `plans`, and has its plan played out.
pub(super) fn teach(
    plans: &[(Idea, ProvenPlan)],
    drill: &mut Drill<'_>,
    console: &mut Console<'_>,
) -> Result<Flow, Error> {
    for (idea, plan) in plans {
        let (name, text) = match idea {
            Idea::FollowUp => (
                "Answering on top.",
                "A threat is an empty cell that would connect four: <x> for X, and <o> for O. \
                 Whoever always answers on top of the other's disc gets every second cell of a \
                 column. A plan claims those cells, and marks them *. Here you are O, and get the \
                 even rows: 2, 4 and 6. So an even threat wins for O.",
            ),
            Idea::OddThreat => (
                "Odd threats.",
                "From now on you are X. The other six columns have an even number of cells, so when \
                 they are full, X gets the odd rows of the last one: 1, 3 and 5. That is why an odd \
                 threat wins for X. Stay out of its column, and answer on top until O has to go in.",
            ),
            Idea::SpareMove => (
                "Spare moves.",
                "Sometimes no * can be played, as when O has just filled a column. Then you need a \
                 spare move: one that spoils nothing. The plan gives an order of the columns, and you \
                 play the first that has room and is not just under a threat of O. Whoever runs out \
                 of spare moves loses.",
            ),
        };
        console.say(format_args!(
            "{} {text}\n",
            console.paint(Tone::Strong, name)
        ))?;
        if drill.play_out(Game::starting_at(plan.board()), plan, console)? == Flow::Quit {
            return Ok(Flow::Quit);
        }
    }
    drill.ask_again(console)
}
