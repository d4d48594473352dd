//! Boxes packed around a centre, so that none touches another.

/// A box, by its middle and its size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Spot {
    fn is_clear_of(&self, other: &Spot, gap: f64) -> bool {
        (self.x - other.x).abs() >= self.width.midpoint(other.width) + gap
            || (self.y - other.y).abs() >= self.height.midpoint(other.height) + gap
    }
}

/// Puts the first box at 0, 0 and each further one at the first free place on a spiral around it,
/// within a width. Each starts at the golden angle from the one before, so that they spread evenly.
pub fn around(sizes: impl Iterator<Item = (f64, f64)>, room: f64) -> Vec<Spot> {
    let (stretch, gap) = ((room / 220.0).clamp(1.2, 2.2), (room / 20.0 - 8.0).clamp(6.0, 20.0));
    let mut spots = Vec::<Spot>::new();
    for (at, (width, height)) in sizes.enumerate() {
        let reach = ((room - width) / 2.0).max(0.0);
        let mut spiral = (0..).map(|step| {
            let (radius, (sin, cos)) =
                (f64::from(step), (2.4 * at as f64 + 0.45 * f64::from(step)).sin_cos());
            Spot {
                x: (stretch * radius * cos).clamp(-reach, reach),
                y: radius * sin,
                width,
                height,
            }
        });
        let is_free = |spot: &Spot| {
            spots
                .iter()
                .enumerate()
                .all(|(at, other)| spot.is_clear_of(other, if at == 0 { 2.0 * gap } else { gap }))
        };
        spots.extend(spiral.find(is_free));
    }
    spots
}
