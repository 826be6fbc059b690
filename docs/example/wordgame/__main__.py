from wordgame.game import main

main()
