package judge.library.unseen;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import judge.authoring.NewFolder;
import judge.engine.families.DrawnGame;
import judge.engine.families.GameDraws;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.model.Declined;
import judge.engine.model.Refusal;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Catalog;
import judge.engine.problem.Family;
import judge.practice.history.Progress;

/** Draws a game to practise on, as an ordinary problem among the owner's own. */
public record TryUnseen(Judge judge, Catalog catalog) {
    /** Of one family, for all of a server's visitors. They share them, so that a class cannot fill the disk. */
    private static final int MOST_SHARED = 500;

    /** Short enough to type. */
    private static final int RANDOM_SEEDS = 1_000_000;

    /** Two visitors may ask for the same game at once. */
    private static final Object DRAWING = new Object();

    public record Drawn(String slug, String folder, String title, String family, long seed) {}

    /** By its own name, or by that of a problem whose technique it teaches. */
    public Family family(String name) {
        return catalog.family(name)
                .or(() -> catalog.namedUnbuilt(name).flatMap(catalog::familyFor))
                .orElseThrow(() -> Declined.unknown(
                        catalog.namedUnbuilt(name).isPresent()
                                ? "No family has games like " + name + ". 'judge problem families' lists them."
                                : "There is no such family."
                                        + Spelling.suggestion(
                                                name,
                                                catalog.families().stream()
                                                        .map(Family::name)
                                                        .toList())
                                        + " 'judge problem families' lists them."));
    }

    /** One that is not here yet. */
    public Drawn atRandom(Family family) {
        return ofSeed(
                family,
                new Random()
                        .longs(1, RANDOM_SEEDS)
                        .filter(seed -> !catalog.has(slugOf(family, seed)))
                        .findFirst()
                        .orElseThrow());
    }

    /** To ask again changes nothing. */
    public Drawn ofSeed(Family family, long seed) {
        if (seed < 0) {
            throw new Refusal("A seed is a whole number from 0.");
        }
        String slug = slugOf(family, seed);
        DrawnGame game = GameDraws.one(judge, family, seed, DrawnGame.Purpose.PRACTICE);
        Path folder = catalog.folderOf(slug).orElse(catalog.ownFolder().resolve(slug));
        if (!Files.exists(folder)) {
            NewFolder.write(folder, game.files());
        } else if (!game.files().entrySet().stream()
                .allMatch(file -> Files.isRegularFile(folder.resolve(file.getKey()))
                        && TextFiles.read(folder.resolve(file.getKey())).equals(file.getValue()))) {
            throw Declined.conflict(
                    folder
                            + " holds another game, as the family or that folder has changed. It was left as it is. Choose another seed, or move it away.");
        }
        return new Drawn(slug, folder.toString(), game.title(), family.name(), seed);
    }

    /**
     * The slug of the first of a server's games that someone has not tried.
     *
     * @param leaving the slug of the problem that they are on, which may be an earlier game
     * @param shut the slugs that are set as homework or in a contest
     */
    public String next(Family family, Progress progress, String leaving, Set<String> shut) {
        List<String> slugs = LongStream.rangeClosed(1, MOST_SHARED)
                .mapToObj(seed -> slugOf(family, seed))
                .toList();
        int start = slugs.indexOf(leaving) + 1;
        int place = IntStream.range(start, start + MOST_SHARED)
                .map(number -> number % MOST_SHARED)
                .filter(number ->
                        progress.of(slugs.get(number)) == Progress.Status.NEW && !shut.contains(slugs.get(number)))
                .findFirst()
                .orElseThrow(() -> new Refusal("You have tried all " + MOST_SHARED + " games of " + family.title()
                        + " that a server offers. 'judge problem draw' has more."));
        String slug = slugs.get(place);
        if (catalog.has(slug)) {
            return slug;
        }
        synchronized (DRAWING) {
            return catalog.has(slug) ? slug : ofSeed(family, place + 1L).slug();
        }
    }

    private static String slugOf(Family family, long seed) {
        return family.slugOf(Long.toString(seed));
    }
}
