pub fn is_legal(accounts: &[Vec<String>]) -> bool {
    let is_word = |part: &str| {
        part.starts_with(char::is_alphanumeric) && !part.contains('@')
    };
    let is_email = |email: &str| {
        email.split_once('@').is_some_and(|(user, host)| {
            host.contains('.')
                && user.split('.').chain(host.split('.')).all(is_word)
        })
    };
    let mut names = std::collections::HashMap::new();
    accounts.iter().all(|account| {
        let name = &account[0];
        name.chars().all(char::is_alphabetic)
            && account[1..].iter().all(|email| {
                is_email(email) && *names.entry(email).or_insert(name) == name
            })
    })
}

/// Each account draws its emails from those of one name, so that some are shared.
pub fn plant(dice: &mut Dice, accounts: &mut [Vec<String>]) {
    let names = &["Bo", "Ana", "zoe", "Maximiliana"][..dice.between(1, 4)];
    let total: usize = accounts.iter().map(|account| account.len() - 1).sum();
    let pool = 1 + total * dice.pick(&[1, 2, 4, 16]) / 2 / names.len();
    let is_long = accounts[0][0].len() > 20;
    let host = if is_long { "mail.post.example.org" } else { "m.co" };
    for account in accounts {
        let person = dice.below(names.len());
        account[0] = names[person].to_owned();
        for email in &mut account[1..] {
            let id = dice.below(pool) * names.len() + person;
            let user = ["a", "b", "C", "a_", "z"][id % 5];
            *email = match id / 5 {
                0 => format!("{user}@{host}"),
                number => format!("{user}{number}@{host}"),
            };
        }
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    accounts: &[Vec<String>],
) -> Vec<Vec<String>> {
    let mut parent: Vec<usize> = (0..accounts.len()).collect();
    let mut owner = std::collections::BTreeMap::new();
    walk.step("Number the accounts from 0. Each starts as a group of its own. A group is drawn from its root, on the left.");
    walk.forest("groups", 0..accounts.len(), &parent);
    for (index, account) in accounts.iter().enumerate() {
        for email in &account[1..] {
            let known = owner.get(email).copied();
            let first = *owner.entry(email).or_insert(index);
            let [a, b] = [index, first].map(|it| root(&parent, it));
            parent[a] = b;
            let effect = match known {
                None => "It is new, so this account is its owner".to_owned(),
                Some(_) if a == b => {
                    format!("Its owner, {first}, is already in the same group")
                }
                Some(_) => format!(
                    "Its owner is {first}, so join the groups with the roots {a} and {b}"
                ),
            };
            walk.step(format!("Account {index} lists {email}. {effect}."));
            walk.map("owner", &owner);
            walk.forest("groups", 0..accounts.len(), &parent);
        }
    }
    let mut people = std::collections::BTreeMap::new();
    for (email, index) in owner {
        let name = || vec![accounts[index][0].clone()];
        people
            .entry(root(&parent, index))
            .or_insert_with(name)
            .push(email.clone());
    }
    walk.step("Each group is one person. Give each email to its owner's root, sort each list, and put the name in front.");
    walk.map("by root", &people);
    people.into_values().collect()
}

fn root(parent: &[usize], mut node: usize) -> usize {
    while parent[node] != node {
        node = parent[node];
    }
    node
}
