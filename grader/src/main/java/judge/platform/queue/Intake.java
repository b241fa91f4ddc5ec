package judge.platform.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import judge.engine.judging.Author;
import judge.engine.language.SourceFiles;
import judge.engine.model.Declined;
import judge.engine.model.Declined.Reason;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import judge.platform.store.Account;
import judge.platform.store.Store;
import judge.platform.store.SubmissionKind;
import judge.platform.store.Submissions;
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
     * @param contestId null in practice
     * @param bundle the version of the problem
     * @param input for a run; null for the samples
     */
    public record Request(
            SubmissionKind kind,
            Account account,
            @Nullable Long contestId,
            String bundle,
            Source source,
            @Nullable String input,
            @Nullable String key,
            long now) {}

    /** Fixes a problem as its folder is now, and names that version. */
    public String bundleOf(Problem problem) {
        return store.bundles().put(problem);
    }

    public Submissions.Draft admit(Request request) {
        Account account = request.account();

        Problem problem = store.bundles().get(request.bundle()).problem();

        if (request.input() != null && request.input().length() > LONGEST_INPUT) {
            throw Declined.tooLarge("The input is over " + Notation.size(LONGEST_INPUT) + ". Try a smaller one.");
        }
        // These checks of a run need no sandbox.
        if (request.input() != null && request.kind().isRun()) {
            InputText.parse(problem, request.input());
        } else if (request.kind().isRun()) {
            CaseFiles.samplesToRun(problem);
        }
        checkSource(request.source(), request.kind().authorFor(account.id()));
        // A hand-in is kept all the same, and is marked once the teacher has mended this.
        if (request.kind() != SubmissionKind.HAND_IN) {
            languages
                    .objectionToProblem()
                    .apply(problem, request.source().language())
                    .ifPresent(objection -> {
                        throw new Declined(Reason.UNSUPPORTED, objection);
                    });
        }
        int most = request.kind() == SubmissionKind.HAND_IN ? MOST_UNFINISHED_AT_HAND_IN : MOST_UNFINISHED;
        if (store.jobs().unfinished(account) >= (account.isHost() ? MOST_UNFINISHED_OF_OWNER : most)) {
            throw new Declined(
                    Reason.TOO_MANY,
                    "Too many of your submissions are still waiting. This one was not taken; send it again when one is judged.");
        }
        return new Submissions.Draft(
                request.kind(),
                account,
                request.contestId(),
                problem.slug(),
                request.bundle(),
                request.source(),
                request.input(),
                request.key(),
                request.now());
    }

    private void checkSource(Source source, Author author) {
        byte[] bytes = source.text().getBytes(UTF_8);
        if (bytes.length > Source.LARGEST) {
            throw Declined.tooLarge("The source is over the limit of " + Notation.size(Source.LARGEST)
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
