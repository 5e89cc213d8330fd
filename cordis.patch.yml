- insert:
    - id: review-hub
      name: dsh-review-hub
