//! Every phrase in the catalogues, by section, with its arguments. Each is a method of [`Text`].

use super::{Argument, Sentence, Text};
use crate::{
    ai::{
        Level,
        coach::{Fortune, Habit, Hem, Lesson, Shooting, Verdict},
    },
    app::{
        format::Subject,
        progress::Rank,
        record::Player,
        settings::{OpponentChoice, SeaChoice},
    },
    relay::Emote,
    rules::{
        Cell, Rule,
        general::{Kind, Ping, Weapon},
    },
};

/// A phrase's key, and the name and type of each argument.
pub type Signature = (&'static str, &'static [(&'static str, &'static str)]);

macro_rules! phrases {
    ($($section:ident { $($name:ident($($argument:ident: $type:ty),*);)* })*) => {
        impl Text {
            $($(pub fn $name(&self $(, $argument: $type)*) -> Sentence {
                self.say(
                    concat!(stringify!($section), ".", stringify!($name)),
                    &[$((stringify!($argument), $argument.value(self))),*],
                )
            })*)*
        }

        /// What the tests hold each catalogue to.
        pub const SIGNATURES: &[Signature] = &[$($((
            concat!(stringify!($section), ".", stringify!($name)),
            &[$((stringify!($argument), stringify!($type))),*],
        ),)*)*];
    };
}

phrases! {
    names {
        ship(kind: Kind);
        you();
        stranger();
        computer(level: Level);
        unnamed_player(number: usize);
        numbered_player(name: &Sentence, number: usize);
        opponent_name(opponent: OpponentChoice);
        against(level: Level);
        versus(one: &Sentence, other: &Sentence);
        classic();
        rule(rule: Rule);
        rule_in_list(rule: Rule);
        sea_name(sea: SeaChoice);
        custom_name(rows: usize, columns: usize, count: usize);
        game_name();
    }
    numbers {
        percent(value: usize);
        percentage(figure: &Sentence);
        about(chance: &Sentence);
        shot_count(count: usize);
        hit_count(count: usize);
        game_count(count: usize);
        cell_count(count: usize);
    }
    menu {
        tagline();
        rules();
        opponent();
        classic_hint();
        rule_hint(rule: Rule);
        opponent_hint(opponent: OpponentChoice);
        admiral_without_memory();
        house_rules();
        rules_on(count: usize);
        sea_and_fleet();
        sea_hint(sea: SeaChoice);
        rows();
        columns();
        one_more(name: &Sentence);
        one_fewer(name: &Sentence);
        paint_land();
        chart();
        fleet_fits();
        name_of(number: usize);
        optional();
        face_up();
        face_up_hint();
        play();
        new_game();
        continue_game();
        ready_offline();
        menu();
        close();
        cancel();
        undo();
        loading();
        played_as(rules: &Sentence);
    }
    settings {
        settings();
        theme();
        language();
        automatic();
        light();
        dark();
        sound();
        mute();
        aim_first();
        aim_first_hint();
        instant();
        instant_hint();
        shortcuts();
        shortcuts_hint();
        admiral_learns();
        admiral_learns_hint();
        remembers(count: usize);
        forget();
        look();
        pegs_look();
        paper_look();
        vibration();
        opponents_remarks();
    }
    placing {
        place_your_fleet(who: &Player);
        placing_hint();
        fleet_ready();
        your_fleet();
        dock();
        placed_count(placed: usize, all: usize);
        turn();
        shuffle();
        clear();
        last_fleet();
        place_the_rest();
        start();
        done();
        in_the_dock();
        from_to(start: Cell, end: Cell);
        selected(kind: Kind);
        deselected(kind: Kind);
        placed(kind: Kind, place: &Sentence);
        turned(kind: Kind, place: &Sentence);
        turned_and_moved(kind: Kind, place: &Sentence);
        will_lie_level(kind: Kind);
        will_lie_upright(kind: Kind);
        docked(kind: Kind);
        shuffled();
        completed();
        cleared();
        last_fleet_placed();
        undone();
        nothing_selected();
        boat_cannot_turn();
        move_cancelled(kind: Kind);
        already_clear();
        nothing_to_undo();
        no_room_for_the_rest();
        no_last_fleet();
        not_placed(kind: Kind);
        too_many_ships();
        off_the_sea(kind: Kind);
        on_land(kind: Kind);
        overlaps(kind: Kind, other: Kind);
        touches(kind: Kind, other: Kind);
        overlaps_twin();
        touches_twin();
        no_room_to_turn(kind: Kind);
        drag_it_clear();
    }
    battle {
        afloat_count(count: usize);
        fire();
        fire_at(cell: Cell);
        fire_salvo(aimed: usize, due: usize);
        type_a_call();
        call_example();
        list_joiner();
        log();
        odds();
        resign();
        rematch();
        victory();
        defeat();
        won(who: &Player);
        won_the_coin(who: &Player);
        resigned(who: &Player);
        whose_turn(who: &Player);
        whose_salvo(who: &Player, count: usize);
        fire_again();
        flipping();
        firing();
        has_fired(who: &Player);
        pick_a_cell();
        pick_a_salvo(count: usize);
        tap_again(cell: Cell);
        enemy_waters();
        waters_of(who: &Player);
        miss();
        hit();
        hit_on(kind: Kind);
        sank(kind: Kind);
        answered(cells: &Sentence, answer: &Sentence);
        fired_at(who: &Player, shots: &Sentence);
        score_line(who: &Player, count: usize, rate: usize);
        aimed(cell: Cell, count: usize);
        unaimed(cell: Cell);
        salvo_full(count: usize);
        own_grid();
        game_over();
        out_of_turn();
        wrong_count(count: usize, given: usize);
        repeated(cell: Cell);
        doubled(cell: Cell);
        is_land(cell: Cell);
        off_the_grid(call: &Sentence);
        nothing_typed();
        not_a_cell(call: &Sentence);
        show_result();
        more();
        sunk_call(kind: Kind);
        last_ship();
        hits_short(who: &Player, count: usize);
        fewest_shots_yet();
        best_figure_yet();
        awaiting_answer();
        to_the_rematch();
        fires_at(who: &Player, other: &Player);
        put_aside();
    }
    handover {
        end_turn();
        hand_to(who: &Player);
        i_am(who: &Player);
        place_in_private();
        fleets_hidden();
        hand_overs();
    }
    seal {
        fair_play();
        seal_explained();
        the_seal();
        seal_later();
        sealed_text();
        seal_check();
        in_a_terminal();
        seal_proves();
        copy();
        copied();
        copy_by_hand();
    }
    spoken {
        empty();
        land();
        ship_here(kind: Kind);
        known_water();
        aimed_here();
        chosen_here();
        best_here();
        advised_here();
        empty_row(letter: &Sentence);
        partly_marked_row(letter: &Sentence, marks: &Sentence);
        marked_row(letter: &Sentence, marks: &Sentence);
        is_afloat();
        is_sunk();
        some_afloat(afloat: usize, all: usize);
        fleet_report(waters: &Sentence, ships: &Sentence);
        evidence_here();
    }
    review {
        review();
        whose_shots();
        shots_of(who: &Player);
        show_ships();
        exact_legend();
        estimate_legend();
        share();
        assisted();
        shot_slider();
        first_shot();
        previous_shot();
        next_shot();
        the_end();
        shot_of(number: usize, all: usize);
        counting();
        second_try(number: usize);
        choose_again();
        back_to_the_game();
        was_called(cell: Cell);
        step_back_to_try();
        verdict(verdict: Verdict);
        graded_best(cell: Cell, chance: &Sentence);
        graded_sound(cell: Cell, chance: &Sentence, best: Cell);
        graded_count(done: usize, all: usize);
        resume();
        no_shots();
        accuracy_score();
        hits_made();
        hits_expected();
        luck();
        the_race();
        hits_by_shot();
        costliest();
        numbered_shot(number: usize, cell: Cell);
        try_again();
        advice_on(lesson: Lesson);
        lesson_is(advice: &Sentence);
        nothing_to_learn();
        next_mistake();
        the_numbers();
        show_numbers();
        heat_legend();
        the_placing();
        habit(habit: Habit);
        no_habit();
        link_copied();
        hunts_on_freely(cell: Cell, chance: &Sentence);
        likelier(better: &Sentence, chance: &Sentence);
        shot_cost(cost: &Sentence);
        left_alone(best: Cell);
        out_of_reach(cell: Cell, best: Cell);
        too_far(cell: Cell, count: usize, best: Cell);
        lies_across(best: Cell);
        lies_upright(best: Cell);
        no_fit(count: usize, best: Cell);
        would_touch(cell: Cell, best: Cell);
        ruled_out(cell: Cell, best: Cell);
        hemmed_in(by: Hem);
        ways_to_fit(length: usize, count: usize, best: Cell, fewer: usize, cell: Cell);
        off_pattern(spacing: usize, best: Cell, cell: Cell);
        worst_shot(number: usize, all: usize);
        shooting(shooting: Shooting);
        fortune(fortune: Fortune);
        shooting_and_luck(shooting: &Sentence, luck: &Sentence);
        summed_up(who: &Player, words: &Sentence);
        how_it_adds_up();
        par_line();
        cost_of(lesson: Lesson);
        small_costs();
        costs_to_come();
        good_luck();
        bad_luck();
        shots_taken();
        shots_in_all(count: usize, more: &Sentence);
        luck_free();
        numbers_explained();
        key_shot();
        key_better();
        key_reason();
        lasts_on_the_edge();
        lasts_by_its_shortest();
        sinks_in_the_middle();
        sinks_by_its_shortest();
        nothing_special();
        fleet_lasts(count: usize, usual: usize);
    }
    adviser {
        adviser();
        adviser_hint();
        thinking();
        call_next(cells: &Sentence);
        call_the_marked(count: usize);
        all_sunk(count: usize);
        what_answer(cell: Cell);
        correct_answer(cell: Cell, answer: &Sentence);
        which_ship(cell: Cell);
        miss_button();
        hit_button();
        sunk_button();
        erase();
        start_over();
        ask_start_over();
        starting_over_means();
        erase_later_answers();
        islands_are_random();
        shots_a_turn();
        pick_first();
        no_room_left(kind: Kind);
        stray_hit(cell: Cell);
        no_such_wreck(kind: Kind);
        no_fleet_left();
        no_ship_there(cell: Cell);
        none_sinks_there(cell: Cell);
        must_sink(cell: Cell);
        entered(shot: &Sentence);
    }
    history {
        history();
        no_games();
        to_the_menu();
        all();
        show_more();
        by_resignation();
        delete_game_of(when: &Sentence);
        delete_everything();
        save_backup();
        import_backup();
        importing(percent: usize);
        unreadable_games(count: usize);
        against_the_computer();
        no_statistics();
        games();
        wins();
        streak();
        best_streak();
        shots_to_win();
        fewest_shots();
        assisted_games(count: usize);
        shooting_is_for(setup: &Sentence);
        first_game();
        latest_game();
        where_you_place();
        favourite_cell(cell: Cell, share: usize);
        history_is_local();
    }
    help {
        how_to_play();
        sea_size(rows: usize, columns: usize);
        ships_of_kind(kind: Kind, count: usize, length: usize);
        lesson_place();
        drag_ships(count: usize);
        ships_may_touch();
        land_explained();
        lesson_fire();
        pegs_explained();
        hits_are_named();
        again_explained();
        lesson_sink();
        sinking_explained();
        waves_explained();
        lesson_salvo();
        lesson_or_salvo();
        salvo_explained();
        keys();
        arrow_keys();
        while_placing();
        key_lift();
        key_move_ship();
        key_turn();
        key_put_back();
        key_dock();
        key_undo();
        in_battle();
        key_move_cursor();
        key_fire();
        key_type();
        key_clear_aim();
        key_read_row();
        key_read_fleets();
        key_read_turn();
        key_odds();
        key_mute();
        key_list();
        key_step();
        key_ends();
        key_try();
        key_pick();
        key_answers();
        dots_explained();
    }
    questions {
        ask_resign();
        resigning_means();
        would_lose(who: &Player);
        ask_new_game();
        leaving_battle_means();
        leaving_placing_means();
        ask_odds();
        odds_mean();
        show_odds();
        ask_forget();
        forgetting_means();
        ask_delete_game();
        deleting_game_means();
        delete();
        ask_delete_everything();
        deleting_everything_means();
        ask_settings();
        using_settings_means();
        use_settings();
        keep_settings();
    }
    notices {
        dismiss();
        imported(count: usize);
        already_here(count: usize);
        not_saving();
        not_filed();
        history_unavailable();
        game_not_found();
        import_failed();
        rest_is_whole();
        unreadable(subject: Subject, cause: &Sentence);
        is_empty();
        is_cut_short();
        is_garbled(line: usize);
        has_bad_field(field: &Sentence);
        is_newer(version: &Sentence);
        has_illegal_fleet(reason: &Sentence);
        has_illegal_call(turn: usize, reason: &Sentence);
        is_unplayable(reason: &Sentence);
        is_unfinished();
        is_altered();
        is_not_text();
        is_not_a_backup();
        is_too_large();
        in_game(number: usize, cause: &Sentence);
        bad_sea_size();
        land_off_sea(cell: Cell);
        bad_fleet_size();
        no_fleet_fits();
        too_crowded();
        not_downloaded();
        worker_failed();
        language_unavailable();
        no_room_apart(rule: &Sentence);
        nothing_new();
        added_dailies(count: usize);
        added_ratings(count: usize);
        added_mistakes(count: usize);
        added_habits();
        is_impossible();
        is_too_long();
        added_challenges(count: usize);
    }
    online {
        a_friend();
        against_remote(name: &Sentence);
        against_a_friend();
        your_name();
        have_a_link();
        paste_it_here();
        not_a_link();
        online_games();
        online_game();
        too_many_online_games();
        invite();
        invitation();
        scan_to_join();
        invites_you(who: &Player);
        join();
        looking();
        cannot_join();
        withdrawn();
        connecting();
        connection_lost();
        letter_is_newer();
        letter_is_damaged();
        waiting_to_return(who: &Player);
        friend_is_ready(who: &Player);
        waiting_to_fire(who: &Player);
        sending();
        waiting_to_answer(who: &Player);
        moved_elsewhere();
        your_move();
        your_turn_title();
        turn_against(who: &Player);
        fleet_sealed();
        come_back_later();
        no_result();
        you_left();
        has_left(who: &Player);
        disputed(who: &Player);
        was_fair(who: &Player);
        was_false(who: &Player);
        broke_the_seal(who: &Player);
        sealed_illegal_fleet(who: &Player, reason: &Sentence);
        answered_falsely(who: &Player, cell: Cell, said: &Sentence, truth: &Sentence);
        changed_the_coin(who: &Player);
        called_illegally(who: &Player);
        answered_illegally(who: &Player);
        answered_impossibly(who: &Player, shot: &Sentence);
        rematch_offered(who: &Player);
        offers_rematch(who: &Player);
        series_score(own: usize, theirs: usize);
        last_heard(who: &Player, when: &Sentence);
        talk();
        say_something();
        show_remarks();
        emote(emote: Emote);
        says(who: &Player, words: &Sentence);
        cannot_notify();
        private_link();
        private_link_explained();
        leave_game();
        ask_leave();
        leaving_online_means();
        friend_seal_explained();
        no_relay();
        only_this_machine();
        courier_failed();
        throttled();
        wrong_clock();
        relay_refuses();
        seat_taken();
        if_it_was_you();
        host_your_own();
        seat_stays_here();
        inside_an_app();
        join_here();
        move_to_browser();
        online_game_not_found();
        nothing_found_yet();
        other_site();
        open_it_there();
        open_game();
        is_placing(who: &Player);
        has_joined(who: &Player);
        accepted_rematch(who: &Player);
        has_ended(who: &Player);
        check_to_come(who: &Player);
        was_unchecked(who: &Player);
        not_sent_yet();
        gave_way();
        forked();
        remind();
        reminder();
        salvo_is_quicker();
        accept_rematch();
        rematch_asked();
        notify_me();
        notify_me_hint();
        notifications_refused();
        forget_game();
        ask_forget_game();
        forgetting_game_means();
        last_move(when: &Sentence);
    }
    daily {
        daily();
        daily_hint();
        daily_under_way(count: usize);
        daily_rules();
        outside_streak();
        daily_not_yet();
        shot_number(number: usize);
        par_is(par: usize);
        shots_fired();
        day_streak();
        days_in_a_row(count: usize);
        earlier_day();
        later_day();
        no_such_day();
        luck_free_is(figure: &Sentence);
        daily_number(number: &Sentence);
        an_expert_needs(par: usize);
        next_sea_in(hours: usize, minutes: usize);
        todays_sea();
        this_week();
        days_played();
        days_won();
        calendar_and_scores();
        last_weeks();
        score_spread();
        spread_far_under();
        spread_under();
        spread_near();
        spread_over();
        spread_far_over();
    }
    progress {
        practice();
        right_answer(cell: Cell);
        solved_count(solved: usize, all: usize);
        next_position();
        rank(rank: Rank);
        your_rank(name: &Sentence);
        top_rank();
        skill_over_time();
        skill_summary(first: usize, last: usize);
        find_the_best();
        from_own_game();
        good_cells(count: usize);
        wrong_answer(best: Cell);
        position_of(number: usize, all: usize);
        finish_round();
        round_over();
        another_round();
        perfect_round();
        rank_title();
        no_rank_yet();
        first_rank(name: &Sentence);
        promoted(name: &Sentence);
        games_to_a_rank(count: usize);
        shots_to_next_rank(shots: &Sentence, name: &Sentence);
        next_rank(name: &Sentence);
        your_average(shots: &Sentence);
        the_ranks();
        rank_limit(shots: &Sentence);
        rank_entry(count: usize);
        how_rank_works();
        rank_by_skill(count: usize);
        rank_by_steps();
        rank_counts();
        rank_ignores();
    }
    banter {
        greeting(level: Level);
        searching(level: Level);
        gloating(level: Level);
        stung(level: Level);
        cornered(level: Level);
        after_winning(level: Level);
        after_losing(level: Level);
    }
    challenge {
        challenge();
        challenges();
        by_link_instead();
        no_salvo_by_link();
        send_by_link();
        links_need_no_relay();
        turn_count(count: usize);
        not_done_after(score: &Sentence);
        took(who: &Player, score: &Sentence);
        hid_this_fleet(who: &Player);
        fires_back(who: &Player);
        last_duel_won();
        last_duel_lost();
        last_duel_drawn();
        a_draw();
        fleet_is_hidden();
        send_the_link();
        send_the_reply(who: &Player);
        send_the_result();
        hide_a_fleet_back();
        next_duel();
        finish_the_hunt();
        send_link();
        sink_my_fleet();
        sank_yours(score: &Sentence);
        can_you_beat(score: &Sentence);
        duel_is_over();
        duel_goes_on();
        challenge_a_friend();
        play_a_game();
        the_table();
        watch(who: &Player);
        somebody();
        duels_won();
        name_for_the_table();
        waits_for_you();
        half_hidden();
        you_hid_a_fleet();
        hunters(count: usize);
        rivalry(won: usize, drawn: usize, lost: usize);
        your_record();
    }
    weapons {
        weapons();
        weapons_hint();
        with_weapons();
        with_handicap();
        handicap_hint();
        sets_of(who: &Player);
        weapon(weapon: Weapon);
        weapon_explained(weapon: Weapon);
        borne_by(kind: Kind);
        weapons_explained();
        how_to_aim(weapon: Weapon);
        put_down();
        launch_at(weapon: Weapon, cell: Cell);
        torpedo_between(from: Cell, to: Cell);
        sighted(launch: &Sentence);
        fire_weapon(weapon: Weapon);
        heard(ping: Ping);
        no_hit();
        hit_at(answer: &Sentence, cells: &Sentence);
        launched(who: &Player, what: &Sentence);
        uses_left(count: usize);
        is_lost();
        in_danger(weapon: Weapon);
        went_down(weapon: Weapon);
        no_weapon(weapon: Weapon);
        no_line();
        one_centre();
        reaches_nothing();
        not_sighted();
        no_weapons_in_salvo();
        reached_here();
        suspect_here();
        sonar_here(heard: &Sentence);
        key_weapon();
    }
}
