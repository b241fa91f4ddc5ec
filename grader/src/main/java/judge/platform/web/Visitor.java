package judge.platform.web;

import judge.engine.model.text.Digests;
import judge.platform.store.Account;
import org.jspecify.annotations.Nullable;

/**
 * Who sent a request.
 *
 * @param account null for a stranger; the host's, without being signed in, for the machine's own user
 * @param token the bearer token or the cookie, whether or not it stands for anyone
 * @param mayPractise whether they are in no contest that is on, and have no exam to sit; {@link ProblemAccess} shuts single problems besides
 */
public record Visitor(@Nullable Account account, boolean signedIn, String token, boolean mayPractise) {
    static final String SIGNED_OUT = "You are signed out, as after a new password. Your draft is kept.";
    static final Visitor STRANGER = new Visitor(null, false, "", false);

    public boolean isHost() {
        return signedIn && isOwner();
    }

    public boolean isOwner() {
        return account != null && account.isHost();
    }

    /** Another site can make a browser send the cookie, but cannot read it, and so cannot work this out. */
    public String csrfToken() {
        return Digests.of("csrf", token);
    }

    public Account member() {
        if (account == null) {
            throw new HttpRefusal(
                    401,
                    token.isEmpty()
                            ? "Sign in first. A script gets its token from POST /api/login, and the host's from 'judge host --token'."
                            : SIGNED_OUT);
        }
        return account;
    }
}
