def test_find_members_after_colon_crosses_shard_boundaries(create_pipeline):
    text = "Вагон состоит из:\n\n1) кузова;\n\n2) тележки;\n\n3) автосцепки."
    unsharded, sharded = (
        create_pipeline(text, machine__shard_words=shard_words).get_relations().load().relations
        for shard_words in (1000, 2)
    )
    assert len(unsharded) == 3
    assert unsharded.equals(sharded)
