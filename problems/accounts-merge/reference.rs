use std::collections::HashMap;

impl Solution {
    pub fn accounts_merge(accounts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        let mut parent: Vec<usize> = (0..accounts.len()).collect();
        // The first account that lists each email.
        let mut owner = HashMap::new();
        for (index, account) in accounts.iter().enumerate() {
            for email in &account[1..] {
                let first = *owner.entry(email).or_insert(index);
                let root = find(&mut parent, index);
                parent[root] = find(&mut parent, first);
            }
        }

        let mut groups = vec![Vec::new(); accounts.len()];
        for (email, index) in owner {
            groups[find(&mut parent, index)].push(email.clone());
        }
        let mut people = Vec::new();
        for (account, mut emails) in accounts.iter().zip(groups) {
            if !emails.is_empty() {
                emails.sort_unstable();
                emails.insert(0, account[0].clone());
                people.push(emails);
            }
        }
        people
    }
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
