/** Compares each word with the next, in our own letters. */
class Solution {
    public boolean isAlienSorted(String[] words, String order) {
        String before = "";
        for (String word : words) {
            StringBuilder plain = new StringBuilder();
            word.chars().forEach(letter -> plain.append((char) ('a' + order.indexOf(letter))));
            if (before.compareTo(plain.toString()) > 0) {
                return false;
            }
            before = plain.toString();
        }
        return true;
    }
}
