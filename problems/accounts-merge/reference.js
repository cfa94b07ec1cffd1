/**
 * @param {string[][]} accounts
 * @return {string[][]}
 */
function accountsMerge(accounts) {
    const parent = accounts.map((_, index) => index);
    function find(node) {
        while (parent[node] !== node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }

    // The first account that lists each email.
    const owner = new Map();
    accounts.forEach((account, index) => {
        for (const email of account.slice(1)) {
            if (!owner.has(email)) owner.set(email, index);
            parent[find(index)] = find(owner.get(email));
        }
    });

    const people = accounts.map(([name]) => [name]);
    for (const email of [...owner.keys()].sort()) {
        people[find(owner.get(email))].push(email);
    }
    return people.filter((person) => person.length > 1);
}
