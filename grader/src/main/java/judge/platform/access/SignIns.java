package judge.platform.access;

import java.util.Optional;
import judge.platform.store.Account;
import judge.platform.store.Accounts;
import judge.platform.store.Store;

/** Lets people in and out. */
public record SignIns(Store store) {
    /** Empty if the name is taken. */
    public Optional<Account> register(String name, String passwordHash) {
        return store.accounts().create(name, passwordHash);
    }

    /** Returns the token of a new session. */
    public String signIn(Account account) {
        return store.accounts().issue(account, Accounts.Purpose.SESSION);
    }

    public void signOut(String token) {
        store.accounts().revoke(token);
    }

    /** The code that makes an account for practice alone. */
    public String practiceCode() {
        return store.accounts().practiceCode();
    }

    /** An address that signs the host in, once. */
    public String hostLink(String server) {
        return server + "/login/" + store.accounts().issue(Account.HOST, Accounts.Purpose.LINK);
    }

    /** The same for a browser's command line, which the machine's other accounts can read. */
    public String hostLinkForOwnAccount(String server) {
        return server + "/login/" + store.accounts().issueLinkForOwnAccount();
    }

    /** The token of a new session; empty if the link has been used or is too old. */
    public Optional<String> followHostLink(String link) {
        return store.accounts().redeem(link) ? Optional.of(signIn(Account.HOST)) : Optional.empty();
    }

    public String hostTokenForScripts() {
        return store.accounts().issue(Account.HOST, Accounts.Purpose.SCRIPT);
    }

    public void signHostOutEverywhere() {
        store.accounts().revokeAll(Account.HOST);
    }
}
