'use strict'

const HtmlWebpackPlugin = require('html-webpack-plugin')
const { VueLoaderPlugin } = require('vue-loader')
const { VueTemplatePlugin } = require('vue-template-compiler-native/webpack')

module.exports = {
  entry: './src/main.js',
  module: {
    rules: [
      { test: /\.vue$/, loader: 'vue-loader' },
      { test: /\.css$/, use: ['vue-style-loader', 'css-loader'] },
      { test: /\.svg$/, type: 'asset/resource' }
    ]
  },
  plugins: [new VueLoaderPlugin(), new VueTemplatePlugin(), new HtmlWebpackPlugin({ title: 'Reading list' })],
  // vue-loader 15 imports a default that style blocks lack, and never uses it. Recent webpacks warn of that.
  ignoreWarnings: [/imported as 'style\d+'/],
  devServer: { host: '127.0.0.1' }
}
