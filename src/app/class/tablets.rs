//! Letting the class in on its tablets, and sending it home.

use std::io::ErrorKind;

use super::choice;
use super::commands::{CLOSE_CLASS, LET_IN, OTHER_VISITORS};
use super::session::Session;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::generation::Generation;
use crate::app::offers::Offers;
use crate::app::view::Caption;
use crate::class::{News, Opening, Order, USUAL_PORT};
use crate::net::Code;
use crate::school::{CutOff, Entry, Gathering, GroupId, LiveHandout, School, SchoolFault};
use crate::text::{Reason, say};
use crate::work::Inbox;

pub struct Tablets {
    address: Option<String>,
    code: Option<Code>,
    pub session: Option<Session>,
    /// The group, or else visitors, whose pupils are being read so that they can be let in.
    awaited: Option<Option<GroupId>>,
    gathered: Inbox<Result<Arrivals, SchoolFault>>,
    rosters: Inbox<Result<Gathering, SchoolFault>>,
    /// What each server that was started has to tell.
    news: Inbox<(Generation, News)>,
}

/// Who is to be let in.
struct Arrivals {
    gathering: Gathering,
    /// A class that was cut off keeps its code, so its tablets find their way back.
    code: Option<Code>,
    handout: Option<LiveHandout>,
}

/// Whether a class that a crash has cut off may go on, with this code if one was asked for.
#[derive(Clone, Copy)]
enum Return {
    Welcome(Option<Code>),
    Never,
}

fn gather(school: &mut School, group: Option<GroupId>, may_return: Return) -> Result<Arrivals, SchoolFault> {
    // If it cannot be read, the first fact that is to be stored tells of it.
    if let Return::Welcome(wanted) = may_return
        && let Ok(Some(CutOff { gathering, code, handout })) = school.cut_off()
        && let Ok(code) = code.parse::<Code>()
        && wanted.is_none_or(|wanted| wanted == code)
        && group.map_or(gathering.is_of_visitors, |group| group == gathering.group)
    {
        // Nobody can tell whether visitors are the same children, so their work stays hidden until it is handed out.
        let handout = handout.filter(|_| !gathering.is_of_visitors);
        return Ok(Arrivals { gathering, code: Some(code), handout });
    }
    let gathering = group.map_or_else(|| Ok(Gathering::of_visitors()), |group| school.gather(group))?;
    Ok(Arrivals { gathering, code: None, handout: None })
}

impl Tablets {
    pub fn new(address: Option<String>, code: Option<Code>, cx: &mut Context) -> Tablets {
        let mut tablets = Tablets {
            address,
            code,
            session: None,
            awaited: None,
            gathered: Inbox::default(),
            rosters: Inbox::default(),
            news: Inbox::default(),
        };
        if tablets.address.is_some() {
            tablets.let_in(cx);
        }
        tablets
    }

    /// The addresses to try. If none was given and the usual port is taken, any port will do.
    fn addresses(&self) -> Vec<String> {
        let usual = || [USUAL_PORT, 0].map(|port| format!("0.0.0.0:{port}")).into();
        self.address.clone().map_or_else(usual, |address| vec![address])
    }

    fn let_in(&mut self, cx: &mut Context) {
        self.read_pupils(Return::Welcome(self.code), cx);
    }

    fn read_pupils(&mut self, may_return: Return, cx: &mut Context) {
        let group = cx.group();
        self.awaited = Some(group);
        self.gathered = Inbox::default();
        cx.ask_school(&self.gathered, move |school| gather(school, group, may_return));
    }

    /// Gives the tablets to the group that is chosen, if that has changed.
    pub fn follow_group(&mut self, cx: &mut Context) {
        let seated = self.session.as_ref().map(Session::named_group);
        if self.awaited.or(seated).is_some_and(|group| group != cx.group()) {
            self.read_pupils(Return::Never, cx);
        }
    }

    /// Tells the room who is in its group now.
    pub fn renew_roster(&mut self, cx: &mut Context) {
        if let Some(group) = self.session.as_ref().and_then(Session::named_group) {
            cx.ask_school(&self.rosters, move |school| school.gather(group));
        }
    }

    fn seat(&mut self, Arrivals { gathering, code, handout }: Arrivals, cx: &mut Context) {
        let mut session = match self.session.take() {
            Some(earlier) => {
                cx.effects.push(Effect::Class(Order::Gather(Box::new(gathering.clone()))));
                earlier.followed_by(&gathering, cx)
            }
            None => {
                // Not from the context, whose seed anyone may know.
                let code = code.or(self.code).unwrap_or_else(|| Code::random(&mut rand::rng()));
                let generation = cx.next_generation();
                let tell = cx.reply_to(&self.news).wrapping(move |news| (generation, news));
                let opening = Opening { addresses: self.addresses(), code, gathering: gathering.clone() };
                cx.effects.push(Effect::OpenClass(Box::new(opening), tell));
                Session::new(generation, code, &gathering, cx)
            }
        };
        cx.say(Caption::new(if gathering.is_of_visitors { say!("class-open") } else { say!("class-open-to-group") }));
        if let Some(handout) = handout {
            session.handing_out.resume(handout, cx);
        }
        self.session = Some(session);
    }

    pub fn close(&mut self, cx: &mut Context) {
        self.awaited = None;
        self.gathered = Inbox::default();
        if self.session.take().is_some() {
            cx.effects.push(Effect::CloseClass);
            cx.note(Entry::Dispersed);
        }
    }

    /// Says whether the records have changed.
    pub fn take_replies(&mut self, cx: &mut Context) -> bool {
        if let Some(arrivals) = self.gathered.take() {
            self.awaited = None;
            match arrivals {
                Ok(arrivals) => self.seat(arrivals, cx),
                Err(fault) => {
                    self.close(cx);
                    if let SchoolFault::Gone = fault {
                        choice::choose(None, cx);
                    }
                    cx.complain(say!("class-not-open"), fault.say());
                }
            }
        }
        while let Some(roster) = self.rosters.take() {
            if let Some(session) = &mut self.session
                && let Ok(Gathering { group, pupils, languages, .. }) = roster
                && group == session.group
            {
                cx.effects.extend([Order::Roster(pupils), Order::Languages(languages)].map(Effect::Class));
            }
        }
        let commits = |tablets: &Tablets| tablets.session.as_ref().map(|session| session.report.commits);
        let before = commits(self);
        while let Some((generation, news)) = self.news.take() {
            self.take_news(generation, news, cx);
        }
        if let Some(session) = &mut self.session {
            session.handing_out.take_replies(session.group, &session.report, cx);
            session.tuition.take_replies(session.handing_out.out(), cx);
        }
        commits(self) != before
    }

    fn take_news(&mut self, generation: Generation, news: News, cx: &mut Context) {
        let Some(session) = self.session.as_mut().filter(|it| it.generation == generation) else { return };
        match news {
            News::Listening(addresses) => session.take_addresses(addresses),
            News::Report(report) => session.report = *report,
            News::CannotListen(cause) => {
                let address = &self.addresses()[0];
                let reason = match cause {
                    ErrorKind::AddrInUse => say!("port-in-use", address = address),
                    _ => say!("class-bad-address", address = address),
                };
                // A class that was cut off may still come back, on the next try.
                self.session = None;
                cx.effects.push(Effect::CloseClass);
                cx.complain(say!("class-not-open"), reason);
            }
        }
    }

    pub fn offers(&self) -> Offers<Tablets> {
        let mut offers = Offers::<Tablets>::new();
        let Some(session) = &self.session else {
            offers.add(LET_IN, Tablets::let_in);
            return offers;
        };
        offers.include(session.offers(), |this| this.session.as_mut());
        offers.add_if(session.has_visitors_from_before, OTHER_VISITORS, |this, cx| this.read_pupils(Return::Never, cx));
        offers.add(CLOSE_CLASS, |this, cx| {
            this.close(cx);
            cx.say(Caption::new(say!("class-closed")));
        });
        offers
    }
}
