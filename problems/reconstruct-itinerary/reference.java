class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        // A min-heap gives each airport's smallest code.
        Map<String, Queue<String>> unused = new HashMap<>();
        for (List<String> ticket : tickets) {
            unused.computeIfAbsent(ticket.get(0), k -> new PriorityQueue<>())
                .add(ticket.get(1));
        }

        // An airport with no ticket left ends what remains of the trip.
        Deque<String> stack = new ArrayDeque<>(List.of("JFK"));
        List<String> route = new ArrayList<>();
        while (!stack.isEmpty()) {
            Queue<String> destinations = unused.get(stack.peek());
            if (destinations == null || destinations.isEmpty()) {
                route.add(stack.pop());
            } else {
                stack.push(destinations.remove());
            }
        }
        Collections.reverse(route);
        return route;
    }
}
