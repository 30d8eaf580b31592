//! Numbers and plurals. Fractions go through integers, since float formatting is a large download.

use super::Text;

phrases! {
    percent(value: usize) => "{value}%", "{value}\u{a0}%";
}

impl Text {
    /// The count with the singular or the plural, each given in English and in Danish.
    fn counted(self, count: usize, one: [&'static str; 2], many: [&'static str; 2]) -> String {
        let [english, danish] = if count == 1 { one } else { many };
        format!("{count} {}", self.pick(english, danish))
    }

    pub fn shot_count(self, count: usize) -> String {
        self.counted(count, ["shot", "skud"], ["shots", "skud"])
    }

    pub fn hit_count(self, count: usize) -> String {
        self.counted(count, ["hit", "træffer"], ["hits", "træffere"])
    }

    pub fn game_count(self, count: usize) -> String {
        self.counted(count, ["game", "spil"], ["games", "spil"])
    }

    pub fn cell_count(self, count: usize) -> String {
        self.counted(count, ["cell", "felt"], ["cells", "felter"])
    }

    /// The size of a number, to one decimal.
    pub fn decimal(self, value: f64) -> String {
        let tenths = (value.abs() * 10.0).round() as usize;
        format!("{}{}{}", tenths / 10, self.pick(".", ","), tenths % 10)
    }

    pub fn signed(self, value: f64) -> String {
        let sign = match (value * 10.0).round() as i64 {
            ..0 => "−",
            0 => "",
            1.. => "+",
        };
        format!("{sign}{}", self.decimal(value))
    }

    /// A chance in whole percent. Only the impossible is 0, and only the certain is 100.
    pub fn chance_figure(self, share: f64) -> String {
        match (share * 100.0).round() as usize {
            0 if share > 0.0 => "<1".into(),
            100 if share < 1.0 => ">99".into(),
            whole => whole.to_string(),
        }
    }

    pub fn chance(self, share: f64) -> String {
        self.chance_figure(share) + self.pick("%", "\u{a0}%")
    }
}
