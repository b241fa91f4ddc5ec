package judge.engine.families;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.WrongAnswers;
import judge.engine.language.SourceFiles;
import judge.engine.model.Case;
import judge.engine.model.Lists;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;

/** Draws games from one family, for one thread at a time. It holds two processes. */
final class GameDrawer implements AutoCloseable {
    private static final int BATCH = 4;
    private static final int MOST_INVENTIONS = 400;

    private final Family family;
    private final Templates templates;
    private final ProblemCode inventor;
    private final ProblemCode game;
    private boolean isStarted;

    GameDrawer(Judge judge, Family family) {
        this.family = family;
        this.templates = new Templates(family);
        this.inventor = judge.code(family.outline());
        this.game = judge.code(family.outline());
    }

    /** Invents rules until some are worth setting. The judge's way from a seed to a game must never change: a test pins it. */
    DrawnGame draw(long seed, DrawnGame.Purpose purpose) {
        if (!isStarted) {
            inventor.replaceWith(
                    List.of(SourceFiles.read(family.outline().folder().resolve(Family.CODE))));
            isStarted = true;
        }
        Map<String, Integer> objections = new TreeMap<>();
        Set<SortedMap<String, String>> tried = new HashSet<>();
        for (int first = 0; first < MOST_INVENTIONS; first += BATCH) {
            List<Long> seeds = IntStream.range(first, first + BATCH)
                    .mapToObj(number -> DrawnGame.seedOf(Long.toString(seed), Integer.toString(number)))
                    .toList();
            for (Value invented : inventor.ask(Family.CODE, "invent", seeds).items()) {
                Invention invention = Invention.of(invented);
                SortedMap<String, String> files = templates.fill(invention);
                if (!tried.add(files)) {
                    continue;
                }
                Candidate candidate = new Candidate(family.outline(), game, files);
                Optional<String> reason = candidate.objection(purpose);
                if (reason.isEmpty()) {
                    String title = invention
                            .blanks()
                            .getOrDefault("title", family.title())
                            .toString();
                    return finish(
                            purpose == DrawnGame.Purpose.PRACTICE ? title + " (game " + seed + ")" : title,
                            files,
                            candidate);
                }
                objections.merge(reason.get(), 1, Integer::sum);
            }
        }
        objections.remove(Candidate.OTHER_PURPOSE);
        throw new Refusal(
                "No game could be drawn from " + family.outline().folder() + " in " + MOST_INVENTIONS + " tries. "
                        + objections.entrySet().stream()
                                .max(Map.Entry.comparingByValue())
                                .map(commonest -> "Most often, " + commonest.getKey() + ".")
                                .orElse("Its games have too few different answers.")
                        + " See docs/teacher/families.md.");
    }

    private DrawnGame finish(String title, SortedMap<String, String> files, Candidate candidate) {
        Problem outline = family.outline();
        List<Case> shared = DrawnGame.shared(outline, candidate.cases());
        List<Case> examples =
                WorkedExamples.choose(shared, candidate.wrongAnswers().values());
        List<Case> all = Lists.joined(examples, candidate.cases());
        files.merge(Templates.STATEMENT, new WorkedExamples(outline, game).played(examples), String::concat);
        files.put(ProblemFile.NAME, description(title, examples));
        outline.groups()
                .forEach(group -> files.put(
                        "cases/" + group.name() + ".json", CaseFiles.format(outline.signature(), group.among(all))));

        List<List<Value>> inputs = shared.stream().map(Case::arguments).toList();
        List<WrongAnswers> mistakes = new ArrayList<>();
        candidate.wrongAnswers().forEach((solution, answers) -> {
            List<Value> onExamples = examples.stream()
                    .map(example -> answers.get(inputs.indexOf(example.arguments())))
                    .toList();
            mistakes.add(WrongAnswers.given(solution, all, Lists.joined(onExamples, answers)));
        });
        if (!mistakes.isEmpty()) {
            files.put(WrongAnswers.FILE, WrongAnswers.format(mistakes));
        }
        return new DrawnGame(title, files, candidate.fingerprint());
    }

    private String description(String title, List<Case> examples) {
        Map<String, Object> keys = family.sharedKeys();
        keys.put("formatVersion", ProblemFile.FORMAT_VERSION);
        keys.put("title", title);
        keys.put("collection", Problem.Listing.UNSEEN);
        keys.putIfAbsent("private", false);
        keys.put(
                "examples",
                examples.stream()
                        .map(example -> ProblemFile.example(family.outline().signature(), example))
                        .toList());
        return ProblemFile.format(keys);
    }

    @Override
    public void close() {
        inventor.close();
        game.close();
    }
}
