/** Each tweet has an id of its own. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 62; round++) {
            Script script = new Script("Twitter");
            int users = round < 2 ? 100 : dice.between(2, 4);
            int[] ids = dice.shuffled(IntStream.rangeClosed(0, 10_000).toArray());
            for (int call = 0, posted = 0, count = round < 2 ? 20_000 : dice.between(6, 50); call < count; call++) {
                int user = dice.between(1, users);
                int other = 1 + (user + dice.between(0, users - 2)) % users;
                switch (dice.between(0, 7)) {
                    case 0, 1, 2 -> script.call("postTweet", user, ids[posted++]);
                    case 3, 4 -> script.call("follow", user, other);
                    case 5 -> script.call("unfollow", user, other);
                    default -> script.call("getNewsFeed", user);
                }
            }
            script.addTo(inputs, round < 2 ? "large" : "small");
        }
    }

    public String violation(String[] calls, List<List<Object>> arguments) {
        Set<Object> ids = new HashSet<>();
        return IntStream.range(1, calls.length)
                        .allMatch(i -> !calls[i].equals("postTweet")
                                || ids.add(arguments.get(i).get(1)))
                ? null
                : "each tweet must have an id of its own";
    }
}
