class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) unlocks.add(new ArrayList<>());
        int[] waiting = new int[numCourses];
        for (int[] rule : prerequisites) {
            int course = rule[0], earlier = rule[1];
            unlocks.get(earlier).add(course);
            waiting[course]++;
        }

        // The order is also the queue: it grows as it is read.
        int[] order = new int[numCourses];
        int size = 0;
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) order[size++] = course;
        }
        for (int next = 0; next < size; next++) {
            for (int later : unlocks.get(order[next])) {
                if (--waiting[later] == 0) order[size++] = later;
            }
        }
        // A course on a cycle, or behind one, never joins it.
        return size == numCourses ? order : new int[0];
    }
}
