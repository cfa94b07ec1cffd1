class DetectSquares {
    private record Point(int x, int y) {}

    private final Map<Point, Integer> copies = new HashMap<>();

    public void add(int[] point) {
        copies.merge(new Point(point[0], point[1]), 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0], y = point[1], total = 0;
        for (Point opposite : copies.keySet()) {
            int px = opposite.x(), py = opposite.y();
            // The opposite corner fixes the other two.
            if (px != x && Math.abs(px - x) == Math.abs(py - y)) {
                total += at(px, py) * at(x, py) * at(px, y);
            }
        }
        return total;
    }

    private int at(int x, int y) {
        return copies.getOrDefault(new Point(x, y), 0);
    }
}
