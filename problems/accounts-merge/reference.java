class Solution {
    public List<List<String>> accountsMerge(List<List<String>> accounts) {
        int[] parent = new int[accounts.size()];
        // The first account that lists each email, in sorted order.
        Map<String, Integer> owner = new TreeMap<>();
        for (int index = 0; index < parent.length; index++) {
            parent[index] = index;
            List<String> account = accounts.get(index);
            for (String email : account.subList(1, account.size())) {
                Integer first = owner.putIfAbsent(email, index);
                if (first == null) continue;
                parent[find(parent, index)] = find(parent, first);
            }
        }

        Map<Integer, List<String>> people = new HashMap<>();
        owner.forEach((email, index) -> {
            List<String> person = people.computeIfAbsent(
                find(parent, index), root -> new ArrayList<>());
            if (person.isEmpty()) person.add(accounts.get(index).get(0));
            person.add(email);
        });
        return new ArrayList<>(people.values());
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
