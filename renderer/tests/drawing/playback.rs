use std::sync::Arc;

use glam::Vec2;
use houserules_renderer::{Cue, Playback};
use houserules_view::{Place::*, *};

use crate::games::*;

fn start(out: &[(u8, Place)]) -> (Game, Playback) {
    let game = Game::new(cross(4, [13, 2, 5]));
    let mut playback = Playback::default();
    playback.push(Arc::new(View { dice: vec![die(Some(1), 1)], ..game.view(1, out) }));
    (game, playback)
}

fn threw(face: u8) -> Happening {
    Happening::Threw { seat: Seat(0), faces: vec![face] }
}

/// Red throws 3, leaves a pile on field 1 and kicks Green from field 4: 650, 450 and 550 ms.
fn kick() -> (Game, Playback, Arc<View>) {
    let (game, mut playback) = start(&[(0, Track(1)), (1, Track(1)), (4, Track(4))]);
    let legs = [game.leg(0, Gait::Walk, (1..=4).map(Track)), game.leg(4, Gait::Kicked, [Track(4), Yard])];
    let happened = [threw(3)].into_iter().chain(legs.map(Happening::Moved)).collect();
    let dice = vec![DieView { spent: true, ..die(Some(3), 3) }];
    let view = Arc::new(View { happened, dice, ..game.view(2, &[(0, Track(4)), (1, Track(1))]) });
    playback.push(view.clone());
    (game, playback, view)
}

fn state(playback: &Playback) -> u64 {
    playback.shown().unwrap().state
}

#[test]
fn a_view_is_shown_once_its_happenings_have_had_their_time() {
    for speed in [0.5, 1.0, 3.0] {
        let (_, mut playback, _) = kick();
        playback.advance(1.64 / speed, speed);
        assert!(playback.is_playing() && state(&playback) == 1);
        playback.advance(0.02 / speed, speed);
        assert!(!playback.is_playing() && state(&playback) == 2);
    }
}

#[test]
fn cues_come_once_each_and_in_order_at_any_frame_rate() {
    for frame in [0.001, 1.0 / 60.0, 0.05, 0.13] {
        let (_, mut playback, _) = kick();
        let cues: Vec<Cue> = (0..2000).flat_map(|_| playback.advance(frame, 1.0)).collect();
        assert_eq!(cues, [Cue::Throw, Cue::Step, Cue::Step, Cue::Step, Cue::Kick]);
    }
}

#[test]
fn infinite_speed_shows_the_result_at_once_with_no_burst_of_steps() {
    let (_, mut playback, _) = kick();
    assert_eq!(playback.advance(0.0, f32::INFINITY), [Cue::Throw, Cue::Step, Cue::Kick]);
    assert!(!playback.is_playing() && state(&playback) == 2);
}

#[test]
fn pieces_never_jump_and_end_where_the_view_has_them() {
    let (game, mut playback, view) = kick();
    let mut last = playback.poses();
    while playback.is_playing() {
        playback.advance(0.001, 1.0);
        let poses = playback.poses();
        for (before, now) in last.iter().zip(&poses) {
            assert!(Vec2::from(before.at).distance(now.at.into()) < 0.1 * game.art.piece_radius);
            assert!((before.scale - now.scale).abs() < 0.02 && (before.lift - now.lift).abs() < 0.05);
        }
        last = poses;
    }
    assert!(
        last.iter()
            .zip(&view.pieces)
            .all(|(pose, piece)| (pose.at, pose.scale, pose.lift) == (piece.at, piece.scale, 0.0))
    );
}

#[test]
fn a_walker_hops_on_each_field_and_its_victim_waits_for_it() {
    let (game, mut playback, _) = kick();
    let on = |field: u16| Vec2::from(game.plan.point(Piece(0), Track(field)));
    playback.advance(0.65, 1.0);
    for field in [2, 3] {
        playback.advance(0.075, 1.0);
        assert!(playback.poses()[0].lift > 0.5);
        playback.advance(0.075, 1.0);
        let poses = playback.poses();
        assert!(on(field).distance(poses[0].at.into()) < 1e-3 && poses[0].lift < 0.01);
        assert_eq!(on(4), poses[4].at.into());
    }
    playback.advance(0.4, 1.0);
    assert!(playback.poses()[4].lift > 2.0);
}

#[test]
fn a_piece_with_two_legs_rests_between_them_and_sounds_its_arrival() {
    let (game, mut playback) = start(&[(0, Track(1))]);
    let slide = Leg { arrives: true, ..game.leg(0, Gait::Slide, [Track(2), Goal]) };
    let walk = Happening::Moved(game.leg(0, Gait::Walk, [Track(1), Track(2)]));
    let happened = vec![walk, Happening::Stuck, Happening::Moved(slide), Happening::Finished { seat: Seat(0) }];
    playback.push(Arc::new(View { happened, ..game.view(2, &[(0, Goal)]) }));
    assert_eq!(playback.advance(0.4, 1.0), [Cue::Step]);
    assert_eq!(playback.poses()[0].at, game.plan.point(Piece(0), Track(2)));
    assert_eq!(playback.advance(5.0, 1.0), [Cue::Slide, Cue::Goal, Cue::Finish]);
}

#[test]
fn a_thrown_die_tumbles_then_lies_unspent_until_its_move_is_over() {
    let (_, mut playback, _) = kick();
    let mut after = |seconds: f32| {
        playback.advance(seconds, 1.0);
        let pose = playback.dice().remove(0);
        (pose.die.face, pose.tumble > 0.0, pose.die.spent)
    };
    assert_eq!(
        [0.3, 0.5, 2.0].map(&mut after),
        [(Some(3), true, false), (Some(3), false, false), (Some(3), false, true)]
    );
}

#[test]
fn a_view_sent_again_replaces_its_namesake_and_is_not_played_again() {
    let (_, mut playback, view) = kick();
    playback.advance(1.0, 1.0);
    playback.push(Arc::new(View { countdown: Some(30), ..(*view).clone() }));
    playback.advance(0.7, 1.0);
    assert_eq!(playback.shown().unwrap().countdown, Some(30));
    playback.push(Arc::new(View { countdown: Some(29), ..(*view).clone() }));
    assert!(!playback.is_playing() && playback.shown().unwrap().countdown == Some(29));
}

#[test]
fn a_view_with_nothing_to_show_takes_no_time_but_an_undo_glides() {
    let (game, mut playback) = start(&[(0, Track(3))]);
    playback.push(Arc::new(game.view(2, &[(0, Track(3))])));
    assert!(!playback.is_playing() && state(&playback) == 2);
    playback.push(Arc::new(game.view(3, &[(0, Track(1))])));
    playback.advance(0.075, 1.0);
    assert!(Vec2::from(playback.poses()[0].at).distance(game.plan.point(Piece(0), Track(2)).into()) < 1e-3);
}

#[test]
fn a_long_queue_is_caught_up_with() {
    let (game, mut playback) = start(&[]);
    for state in 2..=100 {
        playback.push(Arc::new(View { happened: vec![threw(2)], ..game.view(state, &[]) }));
    }
    for _ in 0..60 * 6 {
        playback.advance(1.0 / 60.0, 1.0);
    }
    assert_eq!(state(&playback), 100);
}

#[test]
fn a_game_with_other_pieces_is_shown_at_once() {
    let (_, mut playback, _) = kick();
    playback.push(Arc::new(View { happened: vec![threw(2)], ..Game::new(cross(6, [10, 1, 4])).view(9, &[]) }));
    assert!(!playback.is_playing() && playback.poses().len() == 24);
}
