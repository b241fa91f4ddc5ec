package judge.library.doocs;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.library.constraints.StatementText;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** A statement's HTML as the plain text that its constraints and examples are read from. */
final class PageText {
    private static final Pattern EXAMPLES = Pattern.compile("(?m)^Examples? ?\\d* ?:?$|^Example \\d+ ?:|^Input ?:");
    private static final Pattern CONSTRAINTS = Pattern.compile("(?m)^Constraints? ?:?$");
    private static final Pattern FOLLOW_UP = Pattern.compile("(?im)^follow[ -]?up");
    private static final Pattern NOTES = Pattern.compile("(?m)^Notes?\\b");

    private PageText() {}

    static StatementText of(Element description) {
        StringBuilder out = new StringBuilder();
        append(description, out, false);
        String whole = out.toString()
                .replaceAll("[\\u200b\\ufeff]", "")
                .replaceAll("\\h", " ")
                .replace('−', '-')
                .replace('–', '-')
                .replace("≤", "<=")
                .replace("≥", ">=")
                .replace("≠", "!=")
                .replace("×", "x")
                .replace("‘", "'")
                .replace("’", "'")
                .replaceAll("(?m)^ +| +$", "");
        String[] beforeAndAfter = CONSTRAINTS.split(whole.replaceAll(" +", " "), 2);
        String[] proseAndExamples = EXAMPLES.split(beforeAndAfter[0], 2);
        String notes = proseAndExamples.length > 1
                ? NOTES.matcher(proseAndExamples[1])
                        .results()
                        .findFirst()
                        .filter(note ->
                                !proseAndExamples[1].substring(note.start()).contains("Input"))
                        .map(note -> proseAndExamples[1].substring(note.start()))
                        .orElse("")
                : "";
        List<String> constraints = beforeAndAfter.length < 2
                ? List.of()
                : FOLLOW_UP
                        .split(beforeAndAfter[1], 2)[0]
                        .lines()
                        .filter(line -> !line.isBlank() && !line.startsWith("Note: This question is the same"))
                        .map(line -> line.replaceFirst(" ?\\.$", ""))
                        .toList();
        List<String> prose = Stream.of(FOLLOW_UP.split(proseAndExamples[0], 2)[0], notes)
                .flatMap(String::lines)
                .flatMap(line -> Stream.of(line.split("(?<=[.?!]) (?=[A-Z])")))
                .filter(sentence -> !sentence.isBlank())
                .toList();
        return new StatementText(prose, constraints, whole);
    }

    private static void append(Node node, StringBuilder out, boolean keepsLines) {
        if (node instanceof TextNode text) {
            out.append(keepsLines ? text.getWholeText() : text.getWholeText().replace('\n', ' '));
        } else if (node instanceof Element element && !PageMarkdown.isHidden(element)) {
            String own = element.normalName().matches("su[pb]") ? element.text().replaceAll("[\\h\\u200b]", "") : "";
            if (!own.isEmpty()) {
                out.append(
                                own.matches("th|st|nd|rd")
                                        ? own
                                        : (element.nameIs("sup") ? "^" : "_")
                                                + (own.matches("-?\\w+") ? own : "(" + own + ")"))
                        .append(element.wholeText().endsWith(" ") ? " " : "");
                return;
            }
            String edge = PageMarkdown.isBlock(element) || element.nameIs("br") ? "\n" : "";
            out.append(edge);
            element.childNodes().forEach(child -> append(child, out, keepsLines || element.nameIs("pre")));
            out.append(edge);
        }
    }
}
