/// A random range seldom holds a total, so put its ends on the totals of two teams.
pub fn plant(
    dice: &mut Dice,
    skills: &mut [i32],
    low: &mut i32,
    high: &mut i32,
) {
    if dice.one_in(6) {
        return;
    }
    let mut total = || skills.iter().filter(|_| dice.one_in(2)).sum::<i32>();
    let (first, second) = (total(), total());
    (*low, *high) = (first.min(second), first.max(second));
}

pub fn walkthrough(
    walk: &mut Walk,
    skills: &[i32],
    low: i32,
    high: i32,
) -> usize {
    let mut search = Search { skills, low, high, ..Search::default() };
    walk.step("Decide the people in order: first leave one out, then take them. Each path down the tree is one team.");
    walk.array("skills", skills);
    search.explore(walk, 0, None, "start".to_owned(), &mut Vec::new());
    walk.step(format!(
        "Every path has been followed, so each team was met exactly once. The count is {}.",
        search.good.len()
    ));
    search.good.len()
}

/// The tree of choices so far, a node to an index.
#[derive(Default)]
struct Search<'a> {
    skills: &'a [i32],
    low: i32,
    high: i32,
    labels: Vec<String>,
    parents: Vec<Option<usize>>,
    totals: Vec<i32>,
    good: Vec<usize>,
}

impl Search<'_> {
    fn explore(
        &mut self,
        walk: &mut Walk,
        i: usize,
        parent: Option<usize>,
        choice: String,
        team: &mut Vec<i32>,
    ) {
        let (node, total) = (self.labels.len(), team.iter().sum());
        self.labels.push(choice);
        self.parents.push(parent);
        self.totals.push(total);
        if let Some(&skill) = self.skills.get(i) {
            self.explore(
                walk,
                i + 1,
                Some(node),
                format!("leave {skill}"),
                team,
            );
            team.push(skill);
            self.explore(
                walk,
                i + 1,
                Some(node),
                format!("take {skill}"),
                team,
            );
            team.pop();
            return;
        }
        let verdict = if total < self.low {
            format!("That is below {}.", self.low)
        } else if total > self.high {
            format!("That is above {}.", self.high)
        } else {
            self.good.push(node);
            "That is in range, so count it.".to_owned()
        };
        walk.step(format!(
            "The team {} has the total {total}. {verdict}",
            show(team)
        ));
        walk.forest("choice:total", &self.labels, &self.parents)
            .notes(&self.totals)
            .current(node)
            .chosen(&self.good);
        walk.var("count", self.good.len());
    }
}
