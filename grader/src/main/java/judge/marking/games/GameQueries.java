package judge.marking.games;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import judge.engine.model.Notation;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.marking.findings.Finding;
import judge.marking.findings.Findings;

/** What the teacher must hear of one student's work on their own games. It is for one marking of that work. */
public final class GameQueries {
    private static final int NAMED = 3;

    private final Seat seat;
    private final Collection<OwnGame> games;
    private final Function<Player, String> naming;

    /** Of all that was handed in and failed, by family. A copy counts even if later work replaces it. */
    private final Map<String, Set<String>> fingerprints = new HashMap<>();

    /** {@code games} are the whole class's. */
    public GameQueries(Seat seat, Collection<OwnGame> games, Function<Player, String> naming) {
        this.seat = seat;
        this.games = games;
        this.naming = naming;
    }

    /** Returns the finding. */
    public Finding noted(Problem problem, Finding finding) {
        String fingerprint = finding.diagnosis().fingerprint();
        if (fingerprint != null) {
            fingerprints
                    .computeIfAbsent(problem.slug(), unused -> new HashSet<>())
                    .add(fingerprint);
        }
        return finding;
    }

    /** {@code counted} is the finding of the work that counts. */
    public List<Findings.Query> on(String family, Finding counted) {
        Map<Boolean, List<OwnGame>> byWhetherOwn = games.stream()
                .filter(game -> game.family().equals(family))
                .collect(Collectors.partitioningBy(
                        game -> game.player().key().equals(seat.player().key())));
        OwnGame own =
                requireNonNull(byWhetherOwn.get(true)).stream().findFirst().orElse(null);
        if (own == null) {
            return List.of();
        }
        List<OwnGame> others = requireNonNull(byWhetherOwn.get(false));
        List<Findings.Query> queries = new ArrayList<>();
        for (String fingerprint : new TreeSet<>(fingerprints.getOrDefault(family, Set.of()))) {
            List<Player> authors = others.stream()
                    .filter(game -> game.fingerprint().equals(fingerprint)
                            && !own.fingerprint().equals(fingerprint))
                    .map(OwnGame::player)
                    .toList();
            if (!authors.isEmpty()) {
                queries.add(new Findings.Query(
                        (fingerprint.equals(counted.diagnosis().fingerprint())
                                        ? "The work"
                                        : "Other work that was handed in")
                                + " for " + family + " fails "
                                + (seat.basis() == Seat.Basis.DOUBTFUL
                                        ? "the game that goes with its id"
                                        : "its own game")
                                + ", and solves the game of " + names(authors)
                                + " on every small case.",
                        false));
            }
        }
        List<Player> foreign = seat.tickets().stream()
                .filter(ticket -> ticket.family().equals(family))
                .map(Ticket::player)
                .filter(player -> !player.key().equals(seat.player().key()))
                .toList();
        if (!foreign.isEmpty()) {
            queries.add(new Findings.Query(
                    "A file for " + family + " has the line that names the game of " + names(foreign) + ".", false));
        }
        if (seat.basis() == Seat.Basis.BY_ITS_OWN_WORD) {
            queries.add(new Findings.Query(
                    "It was marked on the game of " + naming.apply(seat.player())
                            + ", which its file names. Check that this is their work.",
                    false));
        }
        boolean mayHaveBeenRedrawn = seat.basis() == Seat.Basis.BY_ID
                && others.stream().anyMatch(game -> game.fingerprint().equals(own.fingerprint()));
        boolean isUnsure = seat.basis() == Seat.Basis.DOUBTFUL
                || mayHaveBeenRedrawn
                || seat.redraws(family).orElse(own.redraws()) != own.redraws();
        if (isUnsure && counted.verdict() != Verdict.AC && counted.verdict() != Verdict.CE) {
            queries.add(new Findings.Query(
                    "It fails the game of " + family
                            + " that goes with its id, but the student may have been given another, or none. "
                            + (seat.tickets().isEmpty()
                                    ? "Put the first line of their starter back into their file, or give a score."
                                    : "Find out which, and give a score."),
                    true));
        }
        return queries;
    }

    private String names(List<Player> players) {
        return Notation.listed(players.stream().limit(NAMED).map(naming).toList(), "and");
    }
}
