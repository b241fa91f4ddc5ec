package judge.library.doocs;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.authoring.NewFolder;
import judge.engine.files.TextFiles;
import judge.engine.files.Yaml;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.Problem;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** A problem's README in one language: some YAML, a heading, the statement in HTML, and the editorial in Markdown. */
record ClonePage(Yaml about, int number, String title, String address, Element description, String editorial) {
    private static final int LARGEST = 2 << 20;
    private static final Pattern HEADING = Pattern.compile(
            "(?m)^# \\[(\\d{1,6})\\. (.*?)[ 🔒]*]\\((https://leetcode\\.c[omn]+/problems/[\\w-]+)/?\\)");
    private static final Pattern PARTS = Pattern.compile(
            "(?s)\\A---\\n(.*?)\\n---\\n(.*?)<!-- description:start -->(.*?)<!-- description:end -->(.*)");

    static ClonePage read(Path file) {
        if (file.toFile().length() > LARGEST) {
            throw new Refusal(file.getFileName() + " is larger than " + Notation.size(LARGEST));
        }
        Matcher parts = PARTS.matcher(TextFiles.read(file).replaceAll("(?m)[ \\t\\r]+(?=\n)", ""));
        Matcher heading = HEADING.matcher(parts.matches() ? parts.group(2) : "");
        if (!heading.find()) {
            throw new Refusal(file.getFileName() + " has no heading and description in the clone's form");
        }
        Yaml about = Yaml.parse(parts.group(1), TextFiles.name(file))
                .orElseThrow(() -> new Refusal(file.getFileName() + " does not begin with its difficulty"));
        return new ClonePage(
                about,
                Integer.parseInt(heading.group(1)),
                heading.group(2),
                heading.group(3),
                Jsoup.parseBodyFragment(parts.group(3)).body(),
                parts.group(4));
    }

    String slug() {
        return NewFolder.slugOf(address.substring(address.lastIndexOf('/') + 1));
    }

    String difficulty() {
        return about.find("difficulty")
                .map(level -> level.text().toLowerCase(Locale.ROOT))
                .filter(Problem.Listing.DIFFICULTIES::contains)
                .orElse("unrated");
    }

    List<String> tags() {
        return about.find("tags").filter(Yaml::isList).stream()
                .flatMap(tags -> tags.items().stream())
                .map(tag -> NewFolder.slugOf(tag.text().replaceFirst(" \\(.*", "")))
                .toList();
    }

    /** With the code in the languages that the judge has. */
    String approaches() {
        String kept = Pattern.compile("(?sm)^#### [^\\n]*\\n+```(\\w*)\\n.*?^```\\n")
                .matcher(editorial)
                .replaceAll(code ->
                        LanguageId.named(code.group(1)).isPresent() ? Matcher.quoteReplacement(code.group()) : "");
        return kept.replaceAll("(?m)^(<!--.*-->|## Solutions)$", "")
                .replaceAll("<img [^>]*?src=\"(https://[^\"()\\s]+)\"[^>]*>", "[A picture]($1)")
                .replaceAll("\n{3,}", "\n\n")
                .strip();
    }
}
