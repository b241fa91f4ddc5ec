package judge.marking.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.Archive;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.marking.similarity.ComparedSources;
import judge.marking.similarity.Corpus;
import judge.marking.similarity.Fingerprint;
import judge.marking.similarity.Similarity;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Find the entries in a folder whose code is alike.",
        footer = {
            "%nExamples:",
            "  judge similar class/ --against 2030.zip",
            "  judge similar class/ --pair ada bo --out pair.html"
        })
public final class SimilarCommand extends Subcommand {
    private static final int MOST_ROWS = 100;

    /** Unless --min says which are wanted. A class that shares a textbook's code has millions of pairs. */
    private static final int MOST_PAIRS = 5000;

    @Parameters(paramLabel = "DIR", description = "A folder or zip with a file or a folder for each entry.")
    String folder = "";

    @Option(
            names = "--min",
            paramLabel = "NUMBER",
            description = "The least similarity to list, from 0 for every pair to 1. The default is 0.7.")
    @Nullable
    Double min;

    @Option(names = "--against", paramLabel = "ZIP_OR_DIR", description = Help.AGAINST)
    List<String> against = new ArrayList<>();

    @Option(
            names = "--pair",
            arity = "2",
            paramLabel = "ENTRY",
            description = "Write a page to print, with these two side by side.")
    List<String> pair = new ArrayList<>();

    @Option(names = "--out", paramLabel = "HTML", description = "The file for --pair. The default is pair.html.")
    String out = "pair.html";

    @Option(
            names = "--show",
            paramLabel = "COUNT",
            description = "How many pairs to show side by side. The default is 3.")
    int shown = 3;

    @Option(names = "--json", description = "Print one JSON document.")
    boolean json;

    @Override
    public Integer call() {
        double least = Objects.requireNonNullElse(min, Similarity.NOTABLE);
        if (!(least >= 0 && least <= 1) || shown < 0) {
            throw new Refusal("--min must be from 0 to 1, and --show cannot be negative.");
        }
        Corpus corpus;
        try (Archive archive = Archive.open(io.path(folder))) {
            corpus = new Corpus(
                    ComparedSources.entriesOf(
                            archive, name -> io.notice("Left out " + name + ", which has no readable source.")),
                    ComparedSources.earlierEntries(
                            against.stream().map(io::path).toList()),
                    services.catalog().allButLibrary());
        }
        if (!pair.isEmpty()) {
            writePage(corpus);
        } else if (json) {
            Similarity.Ranking ranking = corpus.pairs(least, min == null ? MOST_PAIRS : Integer.MAX_VALUE);
            List<Cluster> clusters = corpus.rows(least).stream()
                    .filter(row -> !row.shipped())
                    .map(row -> new Cluster(row.members(), Pair.of(row.match())))
                    .toList();
            long more = ranking.count() - ranking.matches().size();
            Printed printed = new Printed(pairs(ranking.matches()), more, pairs(corpus.shipped(least)), clusters);
            io.out().line(JsonText.of(printed));
        } else {
            print(least == 0 ? corpus.everyPair() : corpus.rows(least), least == 0 ? Integer.MAX_VALUE : MOST_ROWS);
        }
        return Exit.DONE;
    }

    private void writePage(Corpus corpus) {
        if (pair.size() != 2 || json || !out.endsWith(".html")) {
            throw new Refusal(
                    "--pair takes two entries, once, and writes a file that ends in .html. It prints no JSON.");
        }
        TextFiles.write(io.path(out), corpus.page(pair.get(0), pair.get(1)));
        io.out().line("Wrote " + out + ". Open it in a browser to print it.");
    }

    private void print(List<Corpus.Row> rows, int most) {
        for (Corpus.Row row : rows.subList(0, Math.min(most, rows.size()))) {
            String score = Math.round(100 * row.match().similarity()) + "%";
            io.out().add(Terminal.Ink.BOLD, Terminal.rightAligned(score, 4)).line("  " + row.names());
        }
        if (rows.size() > most) {
            io.out().line("      and " + Notation.count(rows.size() - most, "more row") + ", which --json lists");
        }
        List<Corpus.Row> clusters = rows.stream().filter(row -> !row.shipped()).toList();
        clusters.stream().limit(shown).forEach(row -> sideBySide(row.match()));
        io.out()
                .line(
                        Terminal.Ink.DIM,
                        clusters.isEmpty()
                                ? "No pair of entries is that alike."
                                : "\nLines marked = are in both. Similarity is a reason to read the two, not proof of copying.");
    }

    record Printed(List<Pair> pairs, long morePairs, List<Pair> shipped, List<Cluster> clusters) {}

    record Cluster(List<String> members, Pair telling) {}

    record Pair(String a, String b, double similarity) {
        static Pair of(Similarity.Match match) {
            return new Pair(match.first().name(), match.second().name(), match.similarity());
        }
    }

    private static List<Pair> pairs(List<Similarity.Match> matches) {
        return matches.stream().map(Pair::of).toList();
    }

    private void sideBySide(Similarity.Match match) {
        List<String> left = column(match, match.first());
        List<String> right = column(match, match.second());
        io.out().line();
        for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
            io.out()
                    .line(
                            i == 0 ? Terminal.Ink.BOLD : Terminal.Ink.PLAIN,
                            (Terminal.padded(i < left.size() ? left.get(i) : "", 60)
                                            + (i < right.size() ? right.get(i) : ""))
                                    .stripTrailing());
        }
    }

    private static List<String> column(Similarity.Match match, Fingerprint side) {
        Set<Integer> shared = match.sharedLines(side);
        List<String> lines = side.text().replace("\t", "    ").lines().limit(60).toList();
        return Stream.concat(
                        Stream.of(side.name()),
                        IntStream.range(0, lines.size())
                                .mapToObj(i -> (shared.contains(i + 1) ? "= " : "  ") + lines.get(i)))
                .map(line -> line.length() > 58 ? line.substring(0, 55) + "..." : line)
                .toList();
    }
}
