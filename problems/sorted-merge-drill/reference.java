class Solution {
    public int[] onlyInOne(int[] a, int[] b) {
        int[] merged = new int[a.length + b.length];
        int i = 0, j = 0, size = 0;
        while (i < a.length && j < b.length) {
            if (a[i] < b[j]) {
                merged[size++] = a[i++];
            } else if (b[j] < a[i]) {
                merged[size++] = b[j++];
            } else {
                i++;
                j++;
            }
        }
        // One list has run out. The rest of the other follows as it is.
        while (i < a.length) merged[size++] = a[i++];
        while (j < b.length) merged[size++] = b[j++];
        return Arrays.copyOf(merged, size);
    }
}
