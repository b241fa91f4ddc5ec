package judge.library.study;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;

/**
 * One of LeetCode's own contests, as a clone lists it.
 *
 * @param problems their slugs on the site
 */
public record PastContest(String name, String title, long minutes, List<String> problems) {
    /** Lies beside the problems that were imported with it. */
    public static final String FILE = "leetcode-contests.json";

    private static final int FORMAT_VERSION = 1;

    private record Stored(int formatVersion, List<PastContest> contests) {}

    /** Keeps the contests of a clone, if it lists any. Returns how many. */
    public static int importAll(Path clone, Path into) {
        Optional<Path> listed = Stream.of("solution/contest.json", "contest.json")
                .map(clone::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
        List<PastContest> contests = listed.stream()
                .flatMap(file -> Json.read(file).items().stream())
                .map(json -> new PastContest(
                        json.get("contest_title_slug").text(),
                        json.get("contest_title_en").text(),
                        json.get("contest_duration").integer(60, 1_000_000) / 60,
                        json.texts("question_slugs")))
                .toList();
        if (!contests.isEmpty()) {
            TextFiles.write(into.resolve(FILE), JsonText.of(new Stored(FORMAT_VERSION, contests)) + "\n");
        }
        return contests.size();
    }

    public static List<PastContest> in(Catalog catalog) {
        return catalog.places().stream()
                .map(place -> place.resolve(FILE))
                .filter(Files::isRegularFile)
                .limit(1)
                .flatMap(file -> Json.read(file).ofFormat(FORMAT_VERSION).items("contests").stream())
                .map(json -> new PastContest(
                        json.get("name").text(),
                        json.get("title").text(),
                        json.get("minutes").integer(1, 1_000_000),
                        json.texts("problems")))
                .toList();
    }

    /** By its name or its title. */
    public static PastContest named(Catalog catalog, String name) {
        List<PastContest> all = in(catalog);
        return all.stream()
                .filter(contest -> Spelling.folded(contest.name).equals(Spelling.folded(name)))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        all.isEmpty()
                                ? "No past contests are here yet. They come with an import of doocs/leetcode: see docs/learner/importing.md."
                                : "There is no past contest " + Notation.brief(Value.of(name)) + ". They run from "
                                        + all.get(0).name + " to " + all.get(all.size() - 1).name + "."));
    }

    /** The slugs that its problems have here, in its order. */
    public List<String> slugsIn(Catalog catalog) {
        return problems.stream()
                .flatMap(problem -> catalog.namedUnbuilt(problem).stream())
                .map(Problem::slug)
                .toList();
    }

    /** A sentence for each of its problems that is not here. */
    public List<String> lacking(Catalog catalog) {
        return problems.stream()
                .filter(problem -> catalog.namedUnbuilt(problem).isEmpty())
                .map(problem -> title + " also had " + problem + ", which could not be imported and is left out.")
                .toList();
    }
}
