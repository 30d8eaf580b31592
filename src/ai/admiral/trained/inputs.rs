//! The numbers that the network is shown, by name. The stored weights are in this order, so any
//! change here needs new weights.
//!
//! Ships of one length are alike to a hunter, so they are pooled as fives, fours, threes and twos.
//! Each number is scaled to lie roughly between 0 and 1.

/// A struct of named numbers that can also be had as an array.
macro_rules! inputs {
    ($(#[$about:meta])* $name:ident { $($(#[$meaning:meta])* $field:ident,)* }) => {
        $(#[$about])*
        #[derive(Default)]
        pub struct $name {
            $($(#[$meaning])* pub $field: f32,)*
        }

        impl $name {
            pub const COUNT: usize = [$(stringify!($field)),*].len();

            #[inline(always)]
            pub const fn to_array(&self) -> [f32; Self::COUNT] {
                [$(self.$field),*]
            }
        }
    };
}

inputs! {
    /// About the whole position.
    Overall {
        /// How many ships of each length are expected to be on no hit.
        hidden_fives,
        hidden_fours,
        hidden_threes,
        hidden_twos,
        /// How many of those the call so far is expected to find.
        found_fives,
        found_fours,
        found_threes,
        found_twos,
        /// Roughly how long the hunt for the rest would take.
        hunt_for_fives,
        hunt_for_fours,
        hunt_for_threes,
        hunt_for_twos,
        /// Always 1.
        constant,
        /// How many open cells are expected to hold a ship, and a wounded one.
        cells_afloat,
        wounded_cells,
        /// How unsure the wounded ships' positions are.
        ambiguity,
        /// 1 if hits are unnamed.
        unnamed,
        /// The chance that the ships are kept apart.
        apart,
        /// How many cells of the call come after this one, and how many it has besides this one.
        cells_to_come,
        other_cells,
        /// How many cells each plan holds.
        twos_plan_size,
        threes_plan_size,
        fleet_plan_size,
        far_plan_size,
    }
}

inputs! {
    /// About one cell.
    Local {
        /// The chance of a hit, as a share of the best cell's.
        relative_chance,
        /// What finding a ship here is expected to be worth, as a share of the best cell's.
        relative_worth,
        /// The chance of finding a ship of each length, as a share of the best cell's.
        relative_fives,
        relative_fours,
        relative_threes,
        relative_twos,
        /// The same chances as they are, with the fives and fours together.
        finds_long,
        finds_three,
        finds_two,
        /// The fields of [`Wounded`](super::wounded::Wounded).
        wounded_chance,
        wounded_untested,
        wounded_doubt,
        wounded_sinks,
        wounded_ambiguous,
        wounded_short,
        /// For each plan, the cell's value in its first and last rounds, and how far it is planned.
        twos_plan_first,
        twos_plan_last,
        in_twos_plan,
        threes_plan_first,
        threes_plan_last,
        in_threes_plan,
        fleet_plan_first,
        fleet_plan_last,
        in_fleet_plan,
        far_plan_last,
        in_far_plan,
        /// How far the cell's diagonals lead, among those that meet every ship of a length.
        twos_stripe,
        threes_better_stripe,
        threes_worse_stripe,
        fours_better_stripe,
        fours_worse_stripe,
        /// The square root of `wounded_chance`, which tells small chances apart.
        wounded_root,
    }
}
