class Solution {
public:
    vector<vector<string>> accountsMerge(vector<vector<string>>& accounts) {
        int count = accounts.size();
        vector<int> parent(count);
        iota(parent.begin(), parent.end(), 0);
        auto find = [&](int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            return node;
        };

        // The first account that lists each email, in sorted order.
        map<string, int> owner;
        for (int index = 0; index < count; index++) {
            for (size_t i = 1; i < accounts[index].size(); i++) {
                auto entry = owner.try_emplace(accounts[index][i], index).first;
                parent[find(index)] = find(entry->second);
            }
        }

        vector<vector<string>> people(count);
        for (const auto& [email, index] : owner) {
            auto& person = people[find(index)];
            if (person.empty()) person.push_back(accounts[index][0]);
            person.push_back(email);
        }
        erase_if(people, [](const auto& person) { return person.empty(); });
        return people;
    }
};
