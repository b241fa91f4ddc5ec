import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.LanguageId;

/** One of an article's solutions. {@code steps} is its stated time, as TeX. */
record Approach(String title, String steps, Map<LanguageId, String> code) {
    static List<Approach> in(String article) {
        return Stream.of(article.split("(?m)^## (?=\\d+\\. )"))
                .skip(1)
                .map(section -> new Approach(
                        section.lines().findFirst().orElse(""),
                        Pattern.compile("Time complexity:[^$]*\\$O\\((.*?)\\)\\$")
                                .matcher(section)
                                .results()
                                .map(found -> found.group(1))
                                .findFirst()
                                .orElse(""),
                        Pattern.compile("(?s)```(java|python)\n(.*?)```")
                                .matcher(section)
                                .results()
                                .collect(Collectors.toMap(
                                        found ->
                                                LanguageId.named(found.group(1)).orElseThrow(),
                                        found -> found.group(2),
                                        (first, second) -> first,
                                        TreeMap::new))))
                .toList();
    }

    /** Every variable is taken to be as large as the input, and a logarithm for 1. */
    double degree() {
        String plain =
                steps.replaceAll("\\\\log ?(\\w|\\([^)]*\\))|\\s", "").replaceAll("(min|max)\\((\\w),\\w\\)", "$2");
        if (plain.matches(".*(\\^[{(]?[a-z\\\\]|!).*")) {
            return Double.POSITIVE_INFINITY;
        }
        return Stream.of(plain.replaceAll("\\((\\w)\\+\\w\\)", "$1").split("\\+"))
                .mapToDouble(term -> Pattern.compile("[a-zA-Z](?:\\^(\\d))?")
                        .matcher(term)
                        .results()
                        .mapToInt(Approach::power)
                        .sum())
                .max()
                .orElse(0);
    }

    private static int power(MatchResult factor) {
        return factor.group(1) == null ? 1 : Integer.parseInt(factor.group(1));
    }
}
