package judge.usecase;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.contest.Contest;
import judge.contest.Draw;
import judge.contest.Scoring;
import judge.contest.Terms;
import judge.contest.Times;
import judge.model.Refusal;
import judge.model.Words;
import judge.problem.Catalog;
import judge.problem.Problem;
import judge.store.Contests;
import judge.store.Secrets;
import judge.store.Store;
import judge.store.Teams;
import org.jspecify.annotations.Nullable;

/**
 * Makes a contest, with a login for each team of its roster.
 *
 * @param store opened only once the request is known to be good
 * @param isShipped whether a problem is public, and not the host's own
 */
public record CreateContest(Supplier<Store> store, Catalog catalog, Predicate<Problem> isShipped) {
    private static final int MOST_PROBLEMS = 26;

    /**
     * As the host typed it.
     *
     * @param random what to draw beside the named problems, such as {@code 2medium}
     * @param freeze null for the usual one
     * @param roster empty unless the host enters the teams
     */
    public record Request(
            String name,
            List<String> problems,
            List<String> random,
            String duration,
            String scoring,
            @Nullable String freeze,
            boolean solo,
            List<String> roster) {}

    /** The password is kept nowhere else. */
    public record Login(String name, String login, String password) {}

    public record Created(Contest contest, List<Contests.Task> tasks, List<Login> logins) {}

    public Created create(Request request) {
        if (request.solo() && !request.roster().isEmpty()) {
            throw new Refusal("Give either --solo or --roster.");
        }
        String title = Words.name(request.name(), "The contest's name");
        Terms terms = terms(request);
        List<Problem> problems = problems(request);
        Store opened = store.get();
        List<Contests.Task> tasks = new ArrayList<>();
        for (Problem problem : problems) {
            tasks.add(new Contests.Task(
                    Character.toString('A' + tasks.size()),
                    problem.slug(),
                    problem.listing().title(),
                    terms.scoring().points(tasks.size(), problem.maxScore()),
                    opened.bundles().put(problem),
                    isShipped.test(problem) ? "" : problem.folder().toString()));
        }
        List<String> roster = request.roster();
        List<String> passwords =
                roster.stream().map(team -> Secrets.readable(3)).toList();
        Contest contest = opened.contests()
                .create(
                        title,
                        terms,
                        request.solo()
                                ? Contest.Admission.SOLO
                                : roster.isEmpty() ? Contest.Admission.CODE : Contest.Admission.ROSTER,
                        tasks,
                        IntStream.range(0, roster.size())
                                .parallel()
                                .mapToObj(i ->
                                        new Contests.Entrant(roster.get(i), Secrets.hashOfPassword(passwords.get(i))))
                                .toList());
        List<Teams.Member> teams = opened.teams().of(contest.id());
        return new Created(
                contest,
                tasks,
                IntStream.range(0, roster.size())
                        .mapToObj(
                                i -> new Login(teams.get(i).name(), teams.get(i).login(), passwords.get(i)))
                        .toList());
    }

    private static Terms terms(Request request) {
        boolean solo = request.solo();
        Scoring scoring = Scoring.named(request.scoring());
        long length = Times.typed(request.duration());
        long frozen = request.freeze() != null
                ? Times.typed(request.freeze())
                : scoring == Scoring.ICPC && !solo ? length / 5000 * 1000 : 0;
        if (length == 0 || frozen > length) {
            throw new Refusal("--duration must be longer than 0, and no shorter than --freeze.");
        }
        if (solo && frozen > 0) {
            throw new Refusal("A contest that you sit alone has nothing to freeze. Leave --freeze out.");
        }
        return new Terms(scoring, length, frozen, scoring.penaltyMinutes());
    }

    private List<Problem> problems(Request request) {
        List<Problem> problems = new ArrayList<>(request.problems().stream()
                .map(typed -> catalog.find(typed.strip()))
                .toList());
        Set<String> slugs = problems.stream().map(Problem::slug).collect(Collectors.toSet());
        if (slugs.size() < problems.size()) {
            throw new Refusal("--problems names a problem twice. Name each once.");
        }
        problems.addAll(Draw.of(
                catalog.all().stream()
                        .filter(problem -> !slugs.contains(problem.slug()))
                        .toList(),
                request.random(),
                new SecureRandom()));
        if (problems.isEmpty() || problems.size() > MOST_PROBLEMS) {
            throw new Refusal("Choose 1 to " + MOST_PROBLEMS
                    + " problems, with --problems nim-game,486 or with --random easy,medium,hard.");
        }
        return problems;
    }
}
