//! Which moments of a record are solutions, and what their results are.

use super::Builder;
use crate::recording::outlet::Outlet;
use crate::recording::record::{Change, Place, Site, parse};
use crate::recording::replay::Moment;
use crate::search::Value;

impl Builder {
    /// Makes a solution of what has left through the program's outlet since the last site.
    pub(super) fn look_for_result(&mut self, site: &Site, value: Option<&str>, now: Moment) {
        let (guard, outgoing) = (site.guard.as_ref().map(|guard| guard.0), self.outgoing.take());
        let is_leaf = self.is_untouched();
        let result = match self.outlet {
            Outlet::Store(_) | Outlet::Yield => outgoing,
            Outlet::Print(line) => outgoing.filter(|_| guard == Some(line)),
            Outlet::Count(line) => {
                (guard == Some(line) && site.change == Change::Count).then(String::new)
            }
            Outlet::Return if site.kind == Place::Exit && is_leaf && !site.is_lookup => {
                value.and_then(|it| self.returned(it))
            }
            Outlet::Return => None,
        };
        if let Some(text) = result {
            self.solution(text, now, site);
        }
    }

    /// Whether the current call has yet to try a candidate or record a result.
    fn is_untouched(&mut self) -> bool {
        self.node().children.is_empty()
            && self.node().result.is_none()
            && self.top().untaken.is_none()
    }

    /// The result that a call returns, if it is one: empty where only the path tells what was found.
    fn returned(&self, json: &str) -> Option<String> {
        match parse(json) {
            Value::Flag(_) | Value::Whole(1) => Some(String::new()),
            Value::List(items) => {
                let inner = if let [Value::List(only)] = &items[..] { only } else { &items };
                Some(if inner.len() + 1 < self.open.len() {
                    String::new()
                } else {
                    serde_json::to_string(inner).ok()?
                })
            }
            _ => None,
        }
    }

    /// A result that comes after a call's first candidate gets a call of its own to happen in.
    fn solution(&mut self, text: String, now: Moment, site: &Site) {
        let is_more_lines = matches!(self.outlet, Outlet::Print(_)) && !self.is_latest_complete;
        if let Some(latest) = self.latest.as_mut().filter(|_| is_more_lines) {
            latest.2 += &text;
            self.made.moments.last_mut().into_iter().for_each(|moment| moment.time = now.time);
            return;
        }
        self.close_result();
        let is_late = !self.is_untouched();
        if is_late {
            self.enter(None, now.line);
        }
        self.node().result =
            Some(self.open.iter().skip(1).map(|call| self.made.nodes[call.node].label).collect());
        self.made.moments.push(now);
        self.solution_step = self.made.moments.len();
        self.made.condition = site.guard.as_ref().map_or(String::new(), |guard| guard.1.clone());
        self.may_repeat |= site.change == Change::Add;
        (self.latest, self.is_latest_complete) = (Some((self.top().node, now.line, text)), false);
        if is_late {
            self.leave(now.line);
            self.top().undoing = None;
        }
    }

    /// A result is complete once no caller can add to it, and no more of it can be printed.
    pub(super) fn close_result(&mut self) {
        if std::mem::replace(&mut self.is_latest_complete, true) {
            return;
        }
        let Some((node, line, text)) = self.latest.clone().filter(|it| !it.2.is_empty()) else {
            return;
        };
        let value = parse(text.trim());
        self.check_duplicate(&value, &text, line);
        let items = if let Value::List(items) = value { items.to_vec() } else { vec![value] };
        self.made.nodes[node].result =
            Some(items.into_iter().map(|item| self.entry(item)).collect());
    }
}
