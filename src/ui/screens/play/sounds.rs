//! What a round sounds like, as it is played.

use crate::engine::{Ending, Millis};
use crate::games::{Event, Feat};
use crate::ui::games::view;
use crate::ui::scene::Scene;
use crate::ui::sound::{Sound, SoundQueue};

/// This much of the end of a countdown is marked once a second.
const LAST_SECONDS: u64 = 5;

fn whole_seconds(time: Millis) -> u64 {
    time.0.div_ceil(1000)
}

/// What has been sounded already, so that each change is sounded once.
#[derive(Default)]
pub struct RoundSounds {
    counted: Option<u64>,
    has_started: bool,
    seconds_left: Option<u64>,
    feat: Option<Feat>,
    stars: Option<usize>,
    is_boss_down: bool,
    has_finished: bool,
}

impl RoundSounds {
    /// The count-in has this long `left`.
    pub fn count_in(&mut self, left: Millis, sounds: &mut SoundQueue) {
        let seconds = Some(whole_seconds(left));
        if self.counted != seconds {
            self.counted = seconds;
            sounds.add(Sound::Count);
        }
    }

    pub fn start(&mut self, scene: &Scene, sounds: &mut SoundQueue) {
        if self.has_started {
            return;
        }
        self.has_started = true;
        if scene.boss().is_some() {
            sounds.add(Sound::Boss);
        } else if self.counted.is_some() {
            sounds.add(Sound::Go);
        }
    }

    /// `scene` has just been brought up to now, with these `events`.
    pub fn follow(&mut self, scene: &Scene, events: &[(Millis, Event)], sounds: &mut SoundQueue) {
        let (round, view) = (&scene.round, view(&scene.round));
        for sound in events.iter().filter_map(|(_, event)| view.sound(event)) {
            sounds.add(sound);
        }
        if !events.is_empty() && !view.withholds_verdicts() {
            self.cheer(scene, sounds);
        }
        let left = view.time_left(round.engine.now()).map(whole_seconds);
        let has_ticked = self.seconds_left.is_some() && left != self.seconds_left;
        if has_ticked && left.is_some_and(|left| left <= LAST_SECONDS) {
            sounds.add(Sound::LastSecond);
        }
        self.seconds_left = left;
        if round.engine.is_over()
            && !self.has_finished
            && round.summary().ending != Ending::Abandoned
        {
            self.has_finished = true;
            sounds.add(Sound::Finish);
        }
    }

    /// These all tell how well the round is going.
    fn cheer(&mut self, scene: &Scene, sounds: &mut SoundQueue) {
        let stars = scene.new_star.map(|(_, stars)| stars);
        if self.stars != stars {
            self.stars = stars;
            sounds.add(Sound::Star);
        }
        let feat = scene.feat.map(|(_, feat)| feat);
        if self.feat != feat {
            self.feat = feat;
            sounds.add(Sound::Record);
        }
        let is_down =
            scene.boss().is_some_and(|boss| boss.goal.still_needed(&scene.round.summary()) == 0);
        if is_down && !self.is_boss_down {
            self.is_boss_down = true;
            sounds.add(Sound::BossDown);
        }
    }
}
