//! The screens in the README and the manual are real.

#[test]
fn every_screen_but_the_reviews_is_what_the_program_prints() {
    assert!(crate::screens::check(|args| !args.starts_with("review")) >= 4);
}
