mod cases;
pub mod players;
mod rates;

#[track_caller]
pub fn assert_near(figure: f64, expected: f64) {
    assert!((figure - expected).abs() < 1e-9, "{figure} is not {expected}");
}
