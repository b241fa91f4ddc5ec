package judge.authoring.verify;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.families.DrawnGame;
import judge.engine.families.GameDraws;
import judge.engine.judging.Judge;
import judge.engine.model.Case;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;

/** Checks a family by some of its games. */
public final class FamilyChecks {
    private static final int DRAWN = 30;
    private static final int VERIFIED = 2;

    private FamilyChecks() {}

    /** {@code scratch} takes the games. {@code progress} is told what is being done. */
    public static void verify(Judge judge, Family family, Path scratch, CheckLog log, Consumer<String> progress) {
        List<Problem> games = new ArrayList<>();
        Set<String> fingerprints = new HashSet<>();
        try (GameDraws draws = new GameDraws(judge)) {
            for (int seed = 1; seed <= DRAWN; seed++) {
                progress.accept("Drawing game " + seed + " of " + DRAWN + "...");
                DrawnGame game = draws.draw(family, seed, DrawnGame.Purpose.SETTING);
                Path folder = scratch.resolve(family.slugOf(Integer.toString(seed)));
                game.writeInto(folder);
                games.add(ProblemFile.load(folder));
                fingerprints.add(game.fingerprint());
            }
        }
        log.passed(
                "in " + DRAWN
                        + " games the reference equals an exhaustive search, and no constant, greedy play or wrong solution passes");
        if (fingerprints.size() == DRAWN) {
            log.passed("all " + DRAWN + " have different answers");
        } else {
            log.warning("only " + fingerprints.size() + " of the " + DRAWN
                    + " have different answers, so a large class may run out of games. Let more of the rules vary");
        }
        String first = family.outline().groups().get(1).name();
        if (games.stream()
                        .map(game -> CaseFiles.load(game, first).stream()
                                .map(Case::arguments)
                                .toList())
                        .distinct()
                        .count()
                > 1) {
            log.fault(
                    "the inputs of the group '" + first
                            + "' differ from game to game. Make them the same in all, or a classmate's solution cannot be recognised");
        }
        for (Problem game : games.subList(0, VERIFIED)) {
            progress.accept("Judging the solutions of " + game.slug() + "...");
            log.passed("one of its games, " + game.listing().title() + ", has these checks:");
            Verifier.verify(judge, game, log);
        }
    }
}
