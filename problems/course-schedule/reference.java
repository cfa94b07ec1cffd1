class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) unlocks.add(new ArrayList<>());
        int[] waiting = new int[numCourses];
        for (int[] rule : prerequisites) {
            int course = rule[0], earlier = rule[1];
            unlocks.get(earlier).add(course);
            waiting[course]++;
        }

        Queue<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) ready.add(course);
        }
        int taken = 0;
        while (!ready.isEmpty()) {
            int course = ready.remove();
            taken++;
            for (int later : unlocks.get(course)) {
                if (--waiting[later] == 0) ready.add(later);
            }
        }
        // A course on a cycle, or behind one, never becomes ready.
        return taken == numCourses;
    }
}
