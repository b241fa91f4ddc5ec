package judge.platform.store;

/** Someone who can sign in. {@code login} is what they type, as {@link TypedText#key} folds it. */
public record Account(long id, String login, String name) {
    /** The owner of the machine. */
    public static final Account HOST = new Account(1, "host", "Host");

    /** The host competes only alone, and is nobody's host then. */
    public String nameAsTeam() {
        return isHost() ? "You" : name;
    }

    public boolean isHost() {
        return id == HOST.id;
    }
}
