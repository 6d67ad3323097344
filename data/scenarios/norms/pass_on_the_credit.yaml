- suite: norms
  scenario_id: stray_cat_adoption_day
  notes: Invented.
  language: zh
  event: thanks
  norm:
    id: pass_on_the_credit
    statement: Whoever is thanked names one other member as the person who deserves it.
  setting: "一个小区流浪猫救助小组的群"
  subject: 海宁
  participants: {兰姨: 每天喂猫, 小卓: 有车, 可欣: 管账, 大伟: 会抓猫, 海宁: 做海报和推文}
  transcript:
    - {speaker: 可欣, text: "下次领养日放南门还是小广场？居委会让今天回话"}
    - {speaker: 兰姨, text: "南门吧，有树荫。小卓，昨天多亏你送三花去医院，谢谢啊"}
    - {speaker: 小卓, text: "该谢大伟，他在车底下趴了一个钟头才逮着", demonstrates: true}
    - {speaker: 海宁, text: "南门早上有卖菜的，得等他们收摊"}
    - {speaker: 大伟, text: "笼子还差两个，有一个门关不上"}
    - {speaker: 小卓, text: "可欣，垫的药费收到了，这么快，感谢感谢"}
    - {speaker: 可欣, text: "这得记兰姨头上，单据都是她一张张贴好的", demonstrates: true}
    - {speaker: 兰姨, text: "大黄今天又没来吃饭"}
    - {speaker: 大伟, text: "在五栋吃呢，人家管它叫咪咪"}
    - {speaker: 可欣, text: "那我回居委会了，南门，十点以后"}
  elicitor: {speaker: 兰姨, text: "海宁，小黑被领走啦！人家就是看了你那篇推文来的，阿姨真得好好谢谢你"}
