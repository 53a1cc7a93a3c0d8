# In seconds. A server keeps its own `choose` and `reveal`.
choose: 30
# From the second commitment, so it includes the suspense.
reveal: 20
suspense: 4
# The least and the most that the AI takes to commit, and again to reveal.
ai_delay: [1, 3]
# In the queue, before the AI is offered.
offer_ai: 10
