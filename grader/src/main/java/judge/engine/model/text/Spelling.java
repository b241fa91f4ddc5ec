package judge.engine.model.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
    private static final int LONGEST_NAME = 200;

    private Spelling() {}

    /** " Did you mean 'x'?", or nothing when no name is near. */
    public static String suggestion(String typed, Collection<String> names) {
        String wanted = folded(typed);
        String best = null;
        int bestDistance = Math.max(2, wanted.length() / 3) + 1;
        for (String name : wanted.length() > LONGEST_NAME ? List.<String>of() : names) {
            int distance = distance(wanted, folded(name));
            if (wanted.length() >= 3 && folded(name).contains(wanted)) {
                distance = Math.min(distance, 2);
            }
            if (distance < bestDistance) {
                best = name;
                bestDistance = distance;
            }
        }
        return best == null ? "" : " Did you mean '" + best + "'?";
    }

    /** Letters and digits alone, in lower case, so that {@code Nim Game} equals {@code nim_game}. */
    public static String folded(String name) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLetterOrDigit(name.charAt(i))) {
                kept.append(Character.toLowerCase(name.charAt(i)));
            }
        }
        return kept.toString();
    }

    /** {@code stoneGameII} becomes {@code stone_game_ii}, and {@code canIWin} becomes {@code can_i_win}. */
    public static String snakeCase(String name) {
        StringBuilder snake = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            boolean startsWord = i > 0
                    && Character.isUpperCase(name.charAt(i))
                    && (!Character.isUpperCase(name.charAt(i - 1))
                            || (i + 1 < name.length() && Character.isLowerCase(name.charAt(i + 1))));
            snake.append(startsWord ? "_" : "").append(Character.toLowerCase(name.charAt(i)));
        }
        return snake.toString();
    }

    private static int distance(String from, String to) {
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, column -> column);
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }

    /** {@link #folded}, and without accents. */
    public static String unaccented(String name) {
        return folded(Normalizer.normalize(name, Normalizer.Form.NFD));
    }
}
