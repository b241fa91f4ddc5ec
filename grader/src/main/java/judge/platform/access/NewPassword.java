package judge.platform.access;

import judge.platform.store.Account;

/** A password that has just been drawn, and the sentence that tells it. */
public record NewPassword(String password, String notice) {
    public static NewPassword of(Account account, String password) {
        return new NewPassword(
                password, account.name() + " now signs in as " + account.login() + " with the password " + password);
    }
}
