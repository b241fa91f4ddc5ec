package judge.library.doocs;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** A statement's HTML as Markdown. Only its text and structure come through, and a picture becomes a link to it. */
final class PageMarkdown {
    private static final String PLAIN = "0123456789+-nij";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱʲ";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢⱼ";
    private static final Set<String> BLOCKS = Set.of(
            "p",
            "div",
            "pre",
            "ul",
            "ol",
            "li",
            "table",
            "tr",
            "blockquote",
            "h1",
            "h2",
            "h3",
            "h4",
            "h5",
            "h6",
            "hr",
            "section");

    /** Marks for emphasis work only where they touch a letter or a digit. */
    private static final Pattern CORE = Pattern.compile("(?s)[\\p{L}\\p{N}](.*[\\p{L}\\p{N}])?");

    private PageMarkdown() {}

    static boolean isBlock(Element element) {
        return BLOCKS.contains(element.normalName());
    }

    /** Some statements hide an instruction that is meant for chatbots. */
    static boolean isHidden(Element element) {
        return element.attr("style").matches("(?s).*(opacity:\\h*0[;\\h]|display:\\h*none).*")
                || element.normalName().matches("script|style");
    }

    static String of(Element parent) {
        List<String> blocks = new ArrayList<>();
        StringBuilder paragraph = new StringBuilder();
        for (Node child : parent.childNodes()) {
            if (child instanceof Element element
                    && (isBlock(element) || element.selectFirst("p, pre, ul, ol, table") != null)) {
                Collections.addAll(blocks, paragraph(paragraph.toString()), isHidden(element) ? "" : block(element));
                paragraph.setLength(0);
            } else {
                join(paragraph, inline(child, ""));
            }
        }
        blocks.add(paragraph(paragraph.toString()));
        return blocks.stream().filter(block -> !block.isBlank()).collect(joining("\n\n"));
    }

    /** Two bold parts or two pieces of code that touch become one, as their marks would otherwise run together. */
    private static void join(StringBuilder text, String next) {
        int shared = Stream.of("**", "`")
                .filter(mark -> next.startsWith(mark)
                        && text.toString().endsWith(mark)
                        && !text.toString().endsWith("\\" + mark))
                .mapToInt(String::length)
                .findFirst()
                .orElse(0);
        text.setLength(text.length() - shared);
        text.append(next, shared, next.length());
    }

    private static String paragraph(String text) {
        return text.lines()
                .map(line ->
                        line.replaceAll("\\h+", " ").strip().replaceFirst("^(?=[-+=])|(?<=^\\d{1,9})(?=[.)] )", "\\\\"))
                .filter(line -> !line.isEmpty())
                .collect(joining("\\\n"));
    }

    private static String block(Element element) {
        return switch (element.normalName()) {
            case "pre" ->
                Stream.concat(
                                Stream.of(fenced(text(element).strip())),
                                element.select("img").stream().map(picture -> inline(picture, "")))
                        .collect(joining("\n\n"));
            case "ul", "ol" -> list(element);
            case "table" -> table(element);
            case "blockquote" -> of(element).replaceAll("(?m)^", "> ");
            default -> of(element);
        };
    }

    private static String fenced(String code) {
        return code.isEmpty() ? "" : "````\n" + code.replace("````", "``` `") + "\n````";
    }

    private static String list(Element list) {
        List<String> items = new ArrayList<>();
        int number = 0;
        for (Element item : list.children()) {
            String marker = !item.nameIs("li") ? "   " : list.nameIs("ol") ? ++number + ". " : "-  ";
            items.add(marker
                    + (item.nameIs("li") ? of(item) : block(item))
                            .replace("\n\n-  ", "\n-  ")
                            .replace("\n", "\n" + " ".repeat(marker.length())));
        }
        return items.stream().filter(item -> item.length() > 3).collect(joining("\n"));
    }

    private static String table(Element table) {
        List<List<String>> rows = table.select("tr").stream()
                .map(row -> row.children().stream()
                        .map(cell -> inline(cell, "")
                                .replaceAll("[\\s\\h]+", " ")
                                .replaceAll("(?<!\\\\)\\|", "\\\\|")
                                .strip())
                        .toList())
                .collect(Collectors.toCollection(ArrayList::new));
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        if (width == 0) {
            return "";
        }
        rows.add(1, Collections.nCopies(width, "---"));
        return rows.stream()
                .map(row -> "| " + String.join(" | ", row) + " |".repeat(1 + width - row.size()))
                .collect(joining("\n"));
    }

    private static String inline(Node node, String mark) {
        if (!(node instanceof Element element)) {
            return node instanceof TextNode text ? marked(text.getWholeText().replace('\n', ' '), mark) : "";
        }
        String inner = element.normalName().matches("strong|b")
                ? "**"
                : element.normalName().matches("em|i") && mark.isEmpty() ? "*" : mark;
        return isHidden(element)
                ? ""
                : switch (element.normalName()) {
                    case "code", "tt" -> code(text(element));
                    case "sup", "sub" -> marked(text(element), "");
                    case "br" -> "\n";
                    case "img" -> linked("\\[picture\\]", element.attr("src"));
                    case "a" -> linked(marked(element.text(), ""), element.attr("href"));
                    default ->
                        element.childNodes().stream()
                                .map(child -> inline(child, inner))
                                .collect(joining());
                };
    }

    private static String code(String text) {
        String plain = text.replaceAll("[\\s\\h]+", " ");
        String ticks = plain.contains("`") ? "`` " : "`";
        return plain.isBlank()
                ? plain
                : (plain.startsWith(" ") ? " " : "")
                        + ticks
                        + plain.strip()
                        + new StringBuilder(ticks).reverse()
                        + (plain.endsWith(" ") ? " " : "");
    }

    private static String linked(String words, String address) {
        return address.matches("https?://[^\\s<>]+") ? "[" + words + "](<" + address + ">)" : words;
    }

    private static String marked(String text, String mark) {
        String escaped = text.replace("\u200b", "").replaceAll("[\\\\`*_\\[\\]<>$&#|~]", "\\\\$0");
        return mark.isEmpty() ? escaped : CORE.matcher(escaped).replaceFirst(mark + "$0" + mark);
    }

    /** As it is to be read, with raised and lowered characters where Unicode has them. */
    private static String text(Node node) {
        if (!(node instanceof Element element)) {
            return node instanceof TextNode text ? text.getWholeText().replace("\u200b", "") : "";
        }
        String inside = element.nameIs("br")
                ? "\n"
                : element.childNodes().stream().map(PageMarkdown::text).collect(joining());
        String small = inside.strip();
        if (!element.normalName().matches("su[pb]") || small.matches("|th|st|nd|rd")) {
            return inside;
        }
        String forms = element.nameIs("sup") ? RAISED : LOWERED;
        return small.chars().allMatch(next -> PLAIN.indexOf(next) >= 0)
                ? small.chars()
                        .mapToObj(next -> String.valueOf(forms.charAt(PLAIN.indexOf(next))))
                        .collect(joining())
                : (element.nameIs("sup") ? "^" : "_") + (small.matches("\\w+") ? small : "(" + small + ")");
    }
}
