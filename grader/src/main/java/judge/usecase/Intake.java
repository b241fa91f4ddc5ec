package judge.usecase;

import static java.nio.charset.StandardCharsets.UTF_8;

import judge.contest.Contest;
import judge.judging.Author;
import judge.language.SourceFiles;
import judge.model.Notation;
import judge.model.Source;
import judge.problem.Problem;
import judge.store.Account;
import judge.store.Kind;
import judge.store.Store;
import judge.store.Submissions;
import judge.usecase.Declined.Reason;
import org.jspecify.annotations.Nullable;

/** Decides whether a server takes a source, and makes what is then stored and queued. */
public record Intake(Store store, LanguageOffer languages) {
    private static final int MOST_UNFINISHED = 10;
    private static final int MOST_UNFINISHED_OF_OWNER = 2000;
    /** A full queue before a deadline must not turn work away. */
    private static final int MOST_UNFINISHED_AT_HAND_IN = 100;

    private static final int LONGEST_INPUT = 1 << 20;

    /**
     * A source as it was typed.
     *
     * @param contest null in practice
     * @param bundle the version of the problem
     * @param input for a run; null for the samples
     */
    public record Request(
            Kind kind,
            Account account,
            @Nullable Contest contest,
            String bundle,
            Source source,
            @Nullable String input,
            @Nullable String key,
            long now) {}

    public Submissions.Draft admit(Request request) {
        Account account = request.account();
        Contest contest = request.contest();
        if (contest != null && request.kind() == Kind.CONTEST) {
            checkContestant(account, contest, request.now());
        }
        Problem problem = store.bundles().get(request.bundle()).problem();

        if (request.input() != null && request.input().length() > LONGEST_INPUT) {
            throw new Declined(
                    Reason.TOO_LARGE, "The input is over " + Notation.size(LONGEST_INPUT) + ". Try a smaller one.");
        }
        if (request.kind() == Kind.RUN || request.kind() == Kind.TRYOUT) {
            Run.check(problem, request.input());
        }
        checkSource(request.source(), request.kind().authorFor(account.id()));
        // Homework is kept all the same, and is marked once the teacher has mended this.
        if (request.kind() != Kind.HAND_IN) {
            languages
                    .objectionToProblem()
                    .apply(problem, request.source().language())
                    .ifPresent(objection -> {
                        throw new Declined(Reason.UNSUPPORTED, objection);
                    });
        }
        int most = request.kind() == Kind.HAND_IN ? MOST_UNFINISHED_AT_HAND_IN : MOST_UNFINISHED;
        if (store.judgings().unfinished(account) >= (account.isHost() ? MOST_UNFINISHED_OF_OWNER : most)) {
            throw new Declined(
                    Reason.TOO_MANY,
                    "Too many of your submissions are still waiting. This one was not taken; send it again when one is judged.");
        }
        return new Submissions.Draft(
                request.kind(),
                account,
                contest == null ? null : contest.id(),
                problem.slug(),
                request.bundle(),
                request.source(),
                request.input(),
                request.key(),
                request.now());
    }

    private static void checkContestant(Account account, Contest contest, long now) {
        if (account.isHost() && contest.sitterId() != account.id()) {
            throw new Declined(
                    Reason.NOT_ALLOWED,
                    "The host is not a contestant. Try the problem under Problems, or join as a team in another browser.");
        }
        if (contest.phase(now) != Contest.Phase.RUNNING) {
            throw new Declined(Reason.NOT_ALLOWED, contest.name() + " is not running, so this was not submitted.");
        }
    }

    private void checkSource(Source source, Author author) {
        byte[] bytes = source.text().getBytes(UTF_8);
        if (bytes.length > Source.LARGEST) {
            throw new Declined(
                    Reason.TOO_LARGE,
                    "The source is over the limit of " + Notation.size(Source.LARGEST)
                            + ". Send the solution alone, without data.");
        }
        SourceFiles.decode("The source", bytes, source.language());
        languages.objection().apply(source.language(), author).ifPresent(objection -> {
            throw new Declined(
                    Reason.UNSUPPORTED,
                    "This server cannot judge " + source.language().title() + ". " + objection);
        });
    }
}
