package judge.model;

/** Cases that earn their points together or not at all. */
public record Group(String name, int points) {
    public static final String SAMPLE = "sample";
}
