copy_checkout()
run_in_copy(git init --initial-branch=main)
run_in_copy(git add .)
run_in_copy(git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false
    commit --message=snapshot)
set(CAIRN_URL "file://${CHECKOUT_COPY}")
include_snippet(fetch)
